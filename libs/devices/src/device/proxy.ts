// Which proxy a target's traffic goes through.
import { unescape as unescapeText } from 'node:querystring';
import type { Target } from '@qa-agent/proto';

export interface ProxyServer {
  /** With no credentials, so that it can be shown. */
  url: string;
  username: string;
  password: string;
}

export interface Proxies {
  http?: ProxyServer;
  https?: ProxyServer;
  /** Hosts that are reached directly. A name stands for its subdomains too. */
  bypass: string[];
  /** Whether this machine's own addresses go through the proxy as well. */
  takesLoopback: boolean;
  /** The setting or the variables that named it. */
  source: string;
}

// Chromium's way to say so in a list of exceptions.
const loopbackToo = '<-loopback>';

function serverAt(address: string, source: string): ProxyServer {
  const written = address.includes('://') ? address : `http://${address}`;
  if (!URL.canParse(written)) throw new Error(`${source} is not a proxy's URL, such as http://proxy.example.com:3128`);
  const { protocol, host, username, password } = new URL(written);
  const url = `${protocol.replace('socks5h', 'socks5')}//${host}`;
  return { url, username: unescapeText(username), password: unescapeText(password) };
}

/** The target's proxy, with its secret filled in, or else the environment's. Undefined leaves it to the system. */
export function proxiesOf(
  { proxy, proxyBypass }: Pick<Target, 'proxy' | 'proxyBypass'>,
  env: NodeJS.ProcessEnv,
): Proxies | undefined {
  if (proxy) {
    const source = "the target's proxy";
    const server = proxy === 'none' ? undefined : serverAt(proxy, source);
    return { http: server, https: server, bypass: proxyBypass, takesLoopback: true, source };
  }
  const variable = (...names: string[]): string | undefined =>
    names.flatMap((name) => [name, name.toUpperCase()]).find((name) => env[name]?.trim());
  const names = [variable('http_proxy', 'all_proxy'), variable('https_proxy', 'all_proxy')];
  const [http, https] = names.map((name) => (name ? serverAt(env[name]?.trim() ?? '', name) : undefined));
  if (!http && !https) return undefined;
  const listed = (env[variable('no_proxy') ?? ''] ?? '').split(/[\s,;]+/).filter(Boolean);
  return {
    http,
    https,
    bypass: [...listed.filter((host) => host !== loopbackToo), ...proxyBypass],
    takesLoopback: listed.includes(loopbackToo),
    source: [...new Set(names.filter(Boolean))].join(' and '),
  };
}

const bareHost = (rule: string): string => rule.toLowerCase().replace(/^\*?\./, '');

/** For a caller other than a browser. Ranges of addresses are not understood. */
export function proxyFor(proxies: Proxies | undefined, address: string): ProxyServer | undefined {
  const { protocol, hostname, host } = new URL(address);
  const isLoopback = /^(.+\.)?localhost$|^127\.[\d.]+$|^\[::1\]$/.test(hostname);
  const isListed = (rule: string): boolean =>
    rule === '*' || [hostname, host].some((own) => `.${own}`.endsWith(`.${bareHost(rule)}`));
  if (!proxies || (isLoopback && !proxies.takesLoopback) || proxies.bypass.some(isListed)) return undefined;
  return protocol === 'https:' ? proxies.https : proxies.http;
}

/** As a browser's list of exceptions, in which a name stands only for itself and a later rule wins. */
export function bypassRulesOf({ bypass, takesLoopback }: Proxies): string[] {
  const isName = (rule: string): boolean => /^[\w.-]*[a-z][\w.-]*(:\d+)?$/.test(rule);
  const rules = bypass.map(bareHost).flatMap((rule) => (isName(rule) ? [rule, `*.${rule}`] : rule));
  return [...(takesLoopback ? [loopbackToo] : []), ...rules];
}
