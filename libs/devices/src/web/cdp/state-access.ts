import type { Protocol } from 'devtools-protocol';
import { cookiesOf } from '../request-rules.ts';
import type { StateAccess } from '../signed-in-state.ts';
import type { Tab, TabContext } from './tab.ts';

type Cookie = Protocol.Network.CookieParam;

export async function setCookies(context: TabContext, cookies: Cookie[] = cookiesOf(context.target)): Promise<void> {
  const { connection, browserContextId } = context;
  if (cookies.length > 0) await connection.send('Storage.setCookies', { cookies, browserContextId });
}

export function stateAccess(context: TabContext, tab: Tab): StateAccess<Cookie> {
  const { connection, browserContextId, rules, origins } = context;
  return {
    origins,
    evaluate: async (expression: string) => (await tab.evaluate([], expression))?.value,
    readCookies: async () => (await connection.send('Storage.getCookies', { browserContextId })).cookies,
    async replaceCookies(cookies?: Cookie[]): Promise<void> {
      await connection.send('Storage.clearCookies', { browserContextId });
      await setCookies(context, cookies);
    },
    async openBlank(url?: string): Promise<void> {
      rules.blankPage = url;
      await tab.applyRules();
      await tab.send('Page.navigate', { url: url ?? 'about:blank' });
    },
  };
}
