// Saves and restores what keeps a user signed in.
import type { Target } from '@qa-agent/proto';
import type { Protocol } from 'devtools-protocol';
import { blankPageOn, type OriginStorage, readStorage, writeStorage } from '../origin-storage.ts';
import { cookiesOf } from '../request-rules.ts';
import type { Tab, TabContext } from './tab.ts';

interface State {
  cookies: Protocol.Network.CookieParam[];
  storage?: OriginStorage;
}

function startingCookies(target: Target): Protocol.Network.CookieParam[] {
  return cookiesOf(target).map((cookie) => ({ ...cookie, path: '/', secure: /^__(Secure|Host)-/.test(cookie.name) }));
}

export async function setCookies(context: TabContext, cookies = startingCookies(context.target)): Promise<void> {
  const { connection, browserContextId } = context;
  if (cookies.length > 0) await connection.send('Storage.setCookies', { cookies, browserContextId });
}

export async function saveState({ connection, browserContextId }: TabContext, tab: Tab): Promise<string> {
  const { cookies } = await connection.send('Storage.getCookies', { browserContextId });
  const storage = (await tab.evaluate([], readStorage))?.value;
  return JSON.stringify({ cookies, storage: storage && JSON.parse(storage) } satisfies State);
}

/** Leaves the tab on an empty page. */
export async function restoreState(context: TabContext, tab: Tab, saved: string | undefined): Promise<void> {
  const { connection, browserContextId, rules } = context;
  const state: State | undefined = saved === undefined ? undefined : JSON.parse(saved);
  const storages = new Map<string, OriginStorage>([...context.origins].map((origin) => [origin, { origin }]));
  if (state?.storage) storages.set(state.storage.origin, state.storage);
  for (const storage of storages.values()) {
    rules.blankPage = blankPageOn(storage.origin);
    await tab.applyRules();
    await tab.send('Page.navigate', { url: rules.blankPage });
    await tab.evaluate([], writeStorage(storage));
  }
  rules.blankPage = undefined;
  await tab.applyRules();
  await tab.send('Page.navigate', { url: 'about:blank' });
  await connection.send('Storage.clearCookies', { browserContextId });
  await setCookies(context, state?.cookies);
}
