// Stands in front of an app, changes what it serves, and records what was really served.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** Another site to the browser, which resolves it to loopback, where the same proxy answers. */
export const vendorHost = 'cdn.vendor.localhost';
const resetPath = '/test-support/reset';

export interface Reply {
  /** 0 drops the connection. */
  status: number;
  headers?: IncomingHttpHeaders;
  text?: string;
}

export interface Exchange {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** A navigation, a script's request, or a file that a page includes. */
  role: 'page' | 'data' | 'asset';
  toVendor: boolean;
  isWrite: boolean;
  afterWrite: boolean;
  reachedApp: boolean;
  /** The proxy answered it, held it or rewrote its reply. */
  tampered: boolean;
  reply?: Reply;
}

export interface Tampering {
  /** Runs first in every page. */
  script?: string;
  /** Answers in the app's place. `earlier` is what this attempt asked for before. */
  answer?(exchange: Exchange, earlier: Exchange[]): Reply | undefined;
  /** Changes the text of a page or of data. */
  rewrite?(text: string, exchange: Exchange): string;
  /** How long the reply is held. */
  delayMs?(exchange: Exchange): number;
  /** The app gets the request without its cookies. */
  signedOut?(exchange: Exchange, earlier: Exchange[]): boolean;
}

export interface ProxyOptions {
  appUrl: string;
  write?: RegExp;
  tampering: Tampering;
  /** A flow's set-up asks for fresh data, which begins an attempt. */
  onReset(): Promise<void>;
}

export interface AppProxy {
  url: string;
  /** The exchanges since the last call, once the app has answered those that reached it. */
  takeExchanges(): Promise<Exchange[]>;
  close(): void;
}

function roleOf({ 'sec-fetch-dest': destination }: IncomingHttpHeaders): Exchange['role'] {
  if (destination === 'document') return 'page';
  return destination === 'empty' ? 'data' : 'asset';
}

export async function askApp(
  appUrl: string,
  { method, url, headers, body }: Pick<Exchange, 'method' | 'url' | 'headers' | 'body'>,
): Promise<Reply & { content: Buffer }> {
  const { 'if-none-match': _tag, 'if-modified-since': _date, ...asked } = headers;
  const outgoing = request(appUrl + url, { method, headers: { ...asked, connection: 'close' }, agent: false });
  const [reply] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
  const { 'content-length': _length, 'transfer-encoding': _coding, connection: _connection, ...kept } = reply.headers;
  return { status: reply.statusCode ?? 502, headers: kept, content: await buffer(reply) };
}

/** A stream has no end to wait for, so it is passed on as it is. */
async function relayStream(appUrl: string, { url, headers }: IncomingMessage, response: ServerResponse): Promise<void> {
  const [reply] = (await once(request(appUrl + url, { headers, agent: false }).end(), 'response')) as [IncomingMessage];
  pipeline(reply, response.writeHead(reply.statusCode ?? 502, reply.headers), () => undefined);
}

export async function startProxy({ appUrl, write, tampering, onReset }: ProxyOptions): Promise<AppProxy> {
  let exchanges: Exchange[] = [];
  const asked: Promise<unknown>[] = [];

  async function relay(exchange: Exchange, earlier: Exchange[]): Promise<Reply & { content?: Buffer }> {
    const { cookie: _cookie, ...anonymous } = exchange.headers;
    const headers = tampering.signedOut?.(exchange, earlier) ? anonymous : exchange.headers;
    exchange.reachedApp = true;
    const pending = askApp(appUrl, { ...exchange, headers });
    asked.push(pending);
    const { content, ...reply } = await pending;
    if (exchange.role === 'asset') return { ...reply, content };
    const original = content.toString();
    const text = tampering.rewrite?.(original, exchange) ?? original;
    exchange.tampered ||= text !== original;
    if (exchange.role !== 'page' || !tampering.script) return { ...reply, text };
    return { ...reply, text: text.replace(/<head>/i, (head) => `${head}<script>{${tampering.script}}</script>`) };
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url = '/', headers } = incoming;
    const body = (await buffer(incoming)).toString();
    if (url === resetPath) {
      await onReset();
      return void response.writeHead(204).end();
    }
    if (headers.accept === 'text/event-stream') return relayStream(appUrl, incoming, response);
    const earlier = [...exchanges];
    const exchange: Exchange = {
      ...{ method, url, headers, body, role: roleOf(headers), reachedApp: false, tampered: false },
      toVendor: Boolean(headers.host?.startsWith(vendorHost)),
      isWrite: Boolean(write?.test(`${method} ${url} ${body}`)),
      afterWrite: earlier.some(({ isWrite }) => isWrite),
    };
    exchanges.push(exchange);
    const answer = tampering.answer?.(exchange, earlier);
    const delayMs = tampering.delayMs?.(exchange) ?? 0;
    exchange.tampered = Boolean(answer || delayMs);
    const own = answer ?? (exchange.toVendor ? { status: 204 } : undefined);
    const { content, ...reply }: Reply & { content?: Buffer } = own ?? (await relay(exchange, earlier));
    exchange.reply = reply;
    if (delayMs) await sleep(delayMs);
    if (reply.status === 0) response.destroy();
    else response.writeHead(reply.status, reply.headers).end(content ?? reply.text);
  }

  const server = createServer((incoming, response) => serve(incoming, response).catch(() => response.destroy()));
  server.keepAliveTimeout = 0;
  server.on('upgrade', ({ method, url, headers }, socket) => {
    const upstream = connect(Number(new URL(appUrl).port), '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`${method} ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, upstream, socket, () => undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async takeExchanges(): Promise<Exchange[]> {
      await Promise.allSettled(asked.splice(0));
      const taken = exchanges;
      exchanges = [];
      return taken;
    },
    close: () => server.close().closeAllConnections(),
  };
}
