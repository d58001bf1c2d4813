// The proxy variables, read as curl reads them.
import { BlockList, isIP } from 'node:net';
import type { Dispatcher } from 'undici';

type Environment = Record<string, string | undefined>;

export interface OutboundProxy {
  /** The variable that names it. Messages give this, because the URL may hold a password. */
  variable: string;
  url: string;
}

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|::1)$/;

function isInRange(host: string, range: string): boolean {
  const [network = '', bits = ''] = range.split('/');
  const version = isIP(network);
  if (!version || version !== isIP(host) || !/^\d+$/.test(bits) || Number(bits) > (version === 4 ? 32 : 128))
    return false;
  const [list, family] = [new BlockList(), version === 4 ? 'ipv4' : 'ipv6'] as const;
  list.addSubnet(network, Number(bits), family);
  return list.check(host, family);
}

function exempts(entry: string, host: string, port: string): boolean {
  if (entry === '*' || entry === host) return true;
  if (entry.includes('/')) return isInRange(host, entry);
  const [, name = '', onlyPort = port] = /^(?:\*?\.)?\[?(.+?)\]?(?::(\d+))?$/.exec(entry) ?? [];
  return onlyPort === port && (host === name || (!isIP(host) && host.endsWith(`.${name}`)));
}

/** This machine is always reached directly: a proxy's loopback is not ours. */
export function proxyFor(address: string, env: Environment): OutboundProxy | undefined {
  const { protocol, hostname, port } = new URL(address);
  const [host, isSecure] = [hostname.replace(/^\[|\]$/g, ''), protocol === 'https:'];
  const names = isSecure ? ['https_proxy', 'HTTPS_PROXY'] : ['http_proxy', 'HTTP_PROXY'];
  const variable = names.find((name) => env[name]?.trim());
  const entries = (env.no_proxy || env.NO_PROXY || '').toLowerCase().match(/[^\s,;]+/g) ?? [];
  const isExempt = entries.some((entry) => exempts(entry, host, port || (isSecure ? '443' : '80')));
  if (!variable || isExempt || LOOPBACK.test(host)) return undefined;
  const url = env[variable]?.trim() ?? '';
  return { variable, url: url.includes('://') ? url : `http://${url}` };
}

export type Fetch = (
  url: string,
  init: { method?: string; headers: Record<string, string>; body?: string | Buffer; signal?: AbortSignal | null },
) => Promise<Response>;

/** It follows no redirect, which could lead to a host that the user did not name. The caller sets the time limit. */
export function fetchThrough(proxy: OutboundProxy | undefined): Fetch {
  let dispatcher: Dispatcher | undefined;
  return async (url, init) => {
    if (proxy && !(/^https?:\/\//i.test(proxy.url) && URL.canParse(proxy.url)))
      throw new Error('the proxy is not an http or https URL');
    const { Agent, fetch, ProxyAgent } = await import('undici');
    // Node's own fetch gives up after 300 silent seconds, which a local model can exceed.
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    // Most proxies allow a tunnel only to port 443.
    dispatcher ??= proxy ? new ProxyAgent({ ...patient, uri: proxy.url, proxyTunnel: false }) : new Agent(patient);
    return fetch(url, { ...init, dispatcher, redirect: 'manual' }) as unknown as Promise<Response>;
  };
}

/** The innermost reason for a request that got no answer. */
export function causeOf(error: unknown): string {
  let root = error;
  while (root instanceof Error && root.cause) root = root.cause;
  const { code, message = '' } = root as NodeJS.ErrnoException;
  const [, status] = /^Proxy .*\((\d{3})\)/.exec(message) ?? [];
  return status ? `the proxy answered ${status}` : typeof code === 'string' ? code : message;
}

/** What to do about a connection that failed on a certificate or at a proxy. */
export function adviseOnRoute(cause: string, proxy: OutboundProxy | undefined): string | undefined {
  if (/SELF_SIGNED|UNABLE_TO_(GET|VERIFY)/.test(cause))
    return "Its certificate is not trusted: set NODE_EXTRA_CA_CERTS to a file with its authority's certificate.";
  return proxy && `Check the proxy in ${proxy.variable}, or add the host to NO_PROXY.`;
}
