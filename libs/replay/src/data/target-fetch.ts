// Sends a request by the way that the target's browser would take.
import { proxiesOf, proxyFor } from '@qa-agent/devices';
import type { Target } from '@qa-agent/proto';
import type { Dispatcher, RequestInit as UndiciInit } from 'undici';

export type Route = Pick<Target, 'proxy' | 'proxyBypass' | 'acceptInsecureCerts'>;

interface Sender {
  target?: Route;
  reveal(template: string, encode?: (secret: string) => string): string;
}

export async function fetchAs(sender: Sender, url: string, init: RequestInit): Promise<Response> {
  const { target } = sender;
  const route = target && { ...target, proxy: sender.reveal(target.proxy, encodeURIComponent) };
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
  try {
    return (await undici.fetch(url, { ...(init as UndiciInit), dispatcher })) as unknown as Response;
  } finally {
    // It waits for the reply to be read.
    void dispatcher.close().catch(() => undefined);
  }
}
