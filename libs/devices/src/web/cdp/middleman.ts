// Hands page loads and calls from script to a middleman, on their way out and on their way back.
import { STATUS_CODES } from 'node:http';
import type { Protocol } from 'devtools-protocol';
import type { Middleman, PassingReply, PassingRequest } from '../../device/index.ts';
import { readableReply } from '../page/api.ts';
import type { Session } from './connection.ts';

type Paused = Protocol.Fetch.RequestPausedEvent;

const kinds: Record<string, PassingRequest['kind']> = { Document: 'page', XHR: 'data', Fetch: 'data' };
// They describe the bytes that the server sent, and not the decoded body.
const aboutBytes = /^(content-(length|encoding)|transfer-encoding)$/i;

export const replyPatterns: Protocol.Fetch.RequestPattern[] = (['Document', 'XHR'] as const).map((resourceType) => ({
  resourceType,
  requestStage: 'Response',
}));

export const isReply = (paused: Paused): boolean =>
  paused.responseStatusCode !== undefined || paused.responseErrorReason !== undefined;

function requestOf({ request: { method, url, postData }, resourceType }: Paused): PassingRequest | undefined {
  const kind = kinds[resourceType];
  return kind && method !== 'OPTIONS' ? { method, url, kind, body: postData } : undefined;
}

function answer(send: Session, { requestId }: Paused, { status, headers, body }: PassingReply): Promise<unknown> {
  return send('Fetch.fulfillRequest', {
    requestId,
    responseCode: status,
    responsePhrase: STATUS_CODES[status] ?? 'Unknown',
    responseHeaders: headers.filter(({ name }) => !aboutBytes.test(name)),
    body: Buffer.from(body ?? []).toString('base64'),
  });
}

/** Answers whether the middleman has replied. If not, the request is still paused. */
export async function offerRequest(send: Session, middleman: Middleman | undefined, paused: Paused): Promise<boolean> {
  const request = middleman && requestOf(paused);
  const reply = request && middleman.onRequest(request);
  if (reply) await answer(send, paused, reply);
  return reply !== undefined;
}

/** A paused reply lacks the cookies that it sets. They come in an event of their own, before or after it. */
export class ReplyCookies {
  // A request keeps its id through its redirects.
  readonly #byRequest = new Map<string, { replies: PassingReply['headers'][]; cookies: string[] }>();

  #join(id: string, part: { replies?: PassingReply['headers'][]; cookies?: string[] }): void {
    const known = this.#byRequest.get(id);
    const replies = [...(known?.replies ?? []), ...(part.replies ?? [])];
    const cookies = [...(known?.cookies ?? []), ...(part.cookies ?? [])];
    while (replies.length > 0 && cookies.length > 0) {
      const values = cookies.shift()?.split('\n').filter(Boolean) ?? [];
      replies.shift()?.push(...values.map((value) => ({ name: 'set-cookie', value })));
    }
    this.#byRequest.set(id, { replies, cookies });
  }

  note({ requestId, headers }: Protocol.Network.ResponseReceivedExtraInfoEvent): void {
    const [, cookies = ''] = Object.entries(headers).find(([name]) => name.toLowerCase() === 'set-cookie') ?? [];
    this.#join(requestId, { cookies: [cookies] });
  }

  /** The reply's headers, to which its cookies are added once they are known. */
  headersOf({ networkId = '', responseHeaders = [] }: Paused): PassingReply['headers'] {
    const headers = responseHeaders.filter(({ name }) => name.toLowerCase() !== 'set-cookie');
    this.#join(networkId, { replies: [headers] });
    return headers;
  }
}

export async function offerReply(
  send: Session,
  middleman: Middleman | undefined,
  paused: Paused,
  cookies: ReplyCookies,
): Promise<void> {
  const { requestId, responseStatusCode: status } = paused;
  const request = requestOf(paused);
  if (middleman && request && status) {
    const headers = cookies.headersOf(paused);
    const type = headers.find(({ name }) => name.toLowerCase() === 'content-type')?.value ?? '';
    const hasBody = readableReply.test(type) && (status < 300 || status >= 400);
    const read = hasBody ? await send('Fetch.getResponseBody', { requestId }) : undefined;
    const reply = { status, headers, body: read && Buffer.from(read.body, read.base64Encoded ? 'base64' : 'utf8') };
    const body = middleman.onReply(request, reply);
    if (body) return void (await answer(send, paused, { ...reply, body }));
  }
  await send('Fetch.continueRequest', { requestId });
}
