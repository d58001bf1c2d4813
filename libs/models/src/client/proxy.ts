// How calls to models and trackers leave this machine.
import { exceptionsIn, isExempt, isLoopback, type NamedProxy, proxyNamedIn } from '@qa-agent/text/proxies';
import type { Dispatcher } from 'undici';

export type OutboundProxy = NamedProxy;

/** This machine is always reached directly: a proxy's loopback is not ours. */
export function proxyFor(address: string, env: Record<string, string | undefined>): OutboundProxy | undefined {
  const url = new URL(address);
  if (isLoopback(url) || isExempt(url, exceptionsIn(env))) return undefined;
  return proxyNamedIn(env, url.protocol === 'https:' ? 'https_proxy' : 'http_proxy');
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
