import { setTimeout as sleep } from 'node:timers/promises';
import type { Protocol } from 'devtools-protocol';
import type { RequestRules, Ruling } from '../request-rules.ts';
import type { Session } from './connection.ts';
import { replyPatterns } from './middleman.ts';

export const mockedPhrase = 'Mocked';

const entriesOf = (headers: Record<string, string>): Protocol.Fetch.HeaderEntry[] =>
  Object.entries(headers).map(([name, value]) => ({ name, value }));

/**
 * Pauses the requests that the rules need to see, and as few others as possible. What a page sends as it unloads
 * shows nowhere else, so page loads and beacons are always paused, and calls from script around a change of page.
 */
export function pauseRequests(
  send: Session,
  { scope, middleman, signsInToProxy: handleAuthRequests }: RequestRules,
  isUnloading: boolean,
): Promise<unknown> {
  const types: Protocol.Network.ResourceType[] = isUnloading ? ['Document', 'Ping', 'XHR'] : ['Document', 'Ping'];
  if (middleman) return send('Fetch.enable', { patterns: [{}, ...replyPatterns], handleAuthRequests });
  const patterns = scope === 'all' || handleAuthRequests ? [{}] : types.map((resourceType) => ({ resourceType }));
  return send('Fetch.enable', { patterns, handleAuthRequests });
}

export function applyRules(send: Session, rules: RequestRules): Promise<unknown> {
  const { scope } = rules;
  return Promise.all([
    pauseRequests(send, rules, false),
    // What a service worker fetches is not paused.
    send('Network.setBypassServiceWorker', { bypass: scope !== 'none' }),
    send('Network.setCacheDisabled', { cacheDisabled: rules.bypassesCache }),
  ]);
}

export async function carryOut(send: Session, requestId: string, ruling: Ruling): Promise<void> {
  if (ruling.kind === 'block') {
    // An aborted load leaves the page as it was, with no error page.
    await send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
  } else if (ruling.kind === 'send') {
    await send('Fetch.continueRequest', { requestId, headers: ruling.headers && entriesOf(ruling.headers) });
  } else {
    if (ruling.delayMs) await sleep(ruling.delayMs, undefined, { ref: false });
    await send('Fetch.fulfillRequest', {
      requestId,
      responseCode: ruling.status,
      responsePhrase: mockedPhrase,
      responseHeaders: entriesOf(ruling.headers),
      body: Buffer.from(ruling.body).toString('base64'),
    });
  }
}
