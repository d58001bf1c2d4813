// Sends a request by the way that the target's browser would take.
import { dispatcherOver, type Egress, networkErrorInWords, proxiesOf, proxyFor } from '@qa-agent/devices';
import type { Target } from '@qa-agent/proto';
import type { Dispatcher, RequestInit as UndiciInit } from 'undici';

export type Route = Pick<Target, 'proxy' | 'proxyBypass' | 'acceptInsecureCerts'>;

interface Sender {
  target?: Route;
  egress?: Egress;
  reveal(template: string, encode?: (secret: string) => string): string;
}

async function fetchBy(dispatcher: Dispatcher, url: string, init: RequestInit): Promise<Response> {
  const undici = await import('undici');
  try {
    return (await undici.fetch(url, { ...(init as UndiciInit), dispatcher })) as unknown as Response;
  } finally {
    // It waits for the reply to be read.
    void dispatcher.close().catch(() => undefined);
  }
}

async function fetchThrough(
  egress: Egress,
  route: Route | undefined,
  url: string,
  init: RequestInit,
): Promise<Response> {
  const tunnel = await egress(route ?? { proxy: '', proxyBypass: [] });
  return fetchBy(await dispatcherOver(tunnel, route?.acceptInsecureCerts), url, init).catch((error: Error) => {
    // The tunnel can refuse a request that it has begun to read only by hanging up.
    const wasCut = ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'].includes(Object(error.cause).code);
    const cause = wasCut && tunnel.causeOf(url);
    throw cause ? new Error(networkErrorInWords(cause)) : error;
  });
}

export async function fetchAs(sender: Sender, url: string, init: RequestInit): Promise<Response> {
  const { target } = sender;
  const route = target && { ...target, proxy: sender.reveal(target.proxy, encodeURIComponent) };
  if (sender.egress) return fetchThrough(sender.egress, route, url, init);
  const proxy = route && proxyFor(proxiesOf(route, process.env), url);
  if (!proxy && !route?.acceptInsecureCerts) return fetch(url, init);
  if (proxy?.url.startsWith('socks'))
    throw new Error('a request cannot go through a SOCKS proxy; list its host under "proxy-bypass"');
  const undici = await import('undici');
  const tls = { rejectUnauthorized: !route.acceptInsecureCerts };
  const token = proxy?.username
    ? `Basic ${Buffer.from(`${proxy.username}:${proxy.password}`).toString('base64')}`
    : undefined;
  const dispatcher: Dispatcher = proxy
    ? new undici.ProxyAgent({ uri: proxy.url, token, requestTls: tls, proxyTunnel: false })
    : new undici.Agent({ connect: tls });
  return fetchBy(dispatcher, url, init);
}
