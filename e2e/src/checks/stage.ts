// One test's own address for an app: a proxy that makes a change, and learns whether the change was made and what it did.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { askApp } from '../trust/proxy.ts';
import type { CheckedApp } from './checked-app.ts';
import type { Orders, Testimony } from './page-witness.ts';
import type { Change, Sentence } from './sentences.ts';

export interface Observed {
  /** Every part of the change altered the data, a reply or the page. */
  applied: boolean;
  /** The sentence's `truth`, on the last page. */
  holds?: boolean;
}

export interface Stage {
  url: string;
  observed(): Observed;
  close(): void;
}

const reportTo = '/test-support/witness.svg?';
const witnessCode = buildSync({
  entryPoints: [fileURLToPath(new URL('page-witness.ts', import.meta.url))],
  globalName: 'bench',
  bundle: true,
  write: false,
}).outputFiles[0]?.text;

// Every browser starts with an empty cache, and Django serves its files slowly.
const files = new Map<string, ReturnType<typeof askApp>>();

export async function startStage(app: CheckedApp, { truth, before }: Sentence, change?: Change): Promise<Stage> {
  const testimonies: Testimony[] = [];
  let replaced = false;

  function withCode(text: string): string {
    if (!change?.code || !text.includes(change.code[0])) return text;
    replaced = true;
    return text.split(change.code[0]).join(change.code[1]);
  }

  function withScripts(page: string): string {
    const orders: Orders = { reportTo, truth, before, edit: change?.page };
    const scripts = [
      withCode(data?.script ?? ''),
      `(() => {${witnessCode}; bench.witness(${JSON.stringify(orders)})})()`,
    ];
    return page.replace(/<head>/i, (head) => head + scripts.map((script) => `<script>${script}</script>`).join(''));
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url = '/' } = incoming;
    if (url.startsWith(reportTo)) {
      testimonies.push(JSON.parse(decodeURIComponent(url.slice(reportTo.length))));
      response.writeHead(200, { 'content-type': 'image/svg+xml' }).end('<svg xmlns="http://www.w3.org/2000/svg"/>');
      return;
    }
    const { 'accept-encoding': _encoding, ...asked } = incoming.headers;
    const [body, destination] = [(await buffer(incoming)).toString(), String(asked['sec-fetch-dest'])];
    const pending = files.get(app.url + url) ?? askApp(app.url, { method, url, headers: asked, body });
    if (/^\/(static|assets)\//.test(url)) files.set(app.url + url, pending);
    const { status, headers, content } = await pending;
    if (destination === 'document') {
      const typed = { ...headers, 'content-type': 'text/html; charset=utf-8' };
      response.writeHead(status, typed).end(withScripts(withCode(content.toString())));
    } else response.writeHead(status, headers).end(destination === 'script' ? withCode(content.toString()) : content);
  }

  const server = createServer((incoming, response) => serve(incoming, response).catch(() => response.destroy()));
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const data = await app.ownData?.(host, change?.data);
  return {
    url: `http://${host}`,
    observed(): Observed {
      const last = testimonies.toSorted((a, b) => a.at - b.at).at(-1);
      const parts = [change?.data && data?.changed, change?.code && replaced, change?.page && last?.edited];
      const wanted = [change?.data, change?.code, change?.page];
      return { applied: wanted.every((part, place) => !part || parts[place]), holds: last?.holds };
    },
    close: () => server.close().closeAllConnections(),
  };
}
