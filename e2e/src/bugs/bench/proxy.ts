// Stands in front of an app and changes what it serves.
import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Tampering {
  /** Markup added to the end of every page's head. */
  head?: string;
  /** Applied to pages and scripts. */
  replace?: [string | RegExp, string];
  /** Answers in the app's place where "METHOD /path?query" matches. */
  answer?: { to: RegExp; status: number; body?: string; location?: string };
  /** Serves the app's path `[1]` under the path `[0]`. */
  alias?: [string, string];
  delayMs?: number;
}

export interface Upstream {
  url: string;
  /** The cookie of a signed-in user, which is given to every new browser. */
  signIn?(): Promise<string>;
  /** What the app is always served with. */
  tamperings: Tampering[];
}

export async function startProxy(upstream: Upstream, extra: Tampering[]): Promise<{ url: string; close(): void }> {
  const tamperings = [...upstream.tamperings, ...extra];

  function rewrite(text: string, isPage: boolean): string {
    const heads = tamperings.map(({ head = '' }) => head).join('');
    const whole = isPage ? text.replace('</head>', () => `${heads}</head>`) : text;
    return tamperings.reduce((changed, { replace }) => (replace ? changed.replace(...replace) : changed), whole);
  }

  async function relay(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '/' } = incoming;
    await sleep(Math.max(0, ...tamperings.map(({ delayMs = 0 }) => delayMs)));
    const answer = tamperings.findLast((one) => one.answer?.to.test(`${method} ${url}`))?.answer;
    if (answer) {
      const { status, body, location } = answer;
      return void response.writeHead(status, { 'content-type': 'text/html', ...(location && { location }) }).end(body);
    }
    const session = incoming.headers.cookie ? undefined : await upstream.signIn?.();
    const headers = {
      ...incoming.headers,
      ...(session && { cookie: session }),
      'accept-encoding': 'identity',
      connection: 'close',
    };
    const path = tamperings.find(({ alias }) => alias?.[0] === url)?.alias?.[1] ?? url;
    const outgoing = request(upstream.url + path, { method, headers, agent: false });
    const [reply] = (await once(incoming.pipe(outgoing), 'response')) as [IncomingMessage];
    const {
      'content-length': _length,
      'transfer-encoding': _encoding,
      connection: _connection,
      ...kept
    } = reply.headers;
    if (session) kept['set-cookie'] = [`${session}; Path=/`, ...(kept['set-cookie'] ?? [])];
    const [content, type = ''] = [await buffer(reply), kept['content-type']];
    const body = /html|javascript/.test(type) ? rewrite(content.toString(), type.includes('html')) : content;
    response.writeHead(reply.statusCode ?? 502, kept).end(body);
  }

  const server = createServer((incoming, response) => relay(incoming, response).catch(() => response.destroy()));
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** A script that runs once the page has been parsed. */
export const onLoad = (code: string): Tampering => ({
  head: `<script>addEventListener('DOMContentLoaded', () => { const $ = (s) => document.querySelector(s); ${code} })</script>`,
});

/** Runs `code` in place of whatever a click on `selector` does. */
export const onClick = (selector: string, code: string): Tampering => ({
  head: `<script>addEventListener('click', (event) => { if (!event.target.closest('${selector}')) return; event.preventDefault(); event.stopImmediatePropagation(); ${code} }, true)</script>`,
});

export const style = (css: string): Tampering => ({ head: `<style>${css}</style>` });
