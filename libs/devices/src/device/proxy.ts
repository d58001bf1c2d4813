// Which proxy a target's traffic goes through.
import { unescape as unescapeText } from 'node:querystring';
import type { Target } from '@qa-agent/proto';
import { exceptionsIn, isExempt, isLoopback, proxyNamedIn, withScheme } from '@qa-agent/text/proxies';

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
  const written = withScheme(address);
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
  const named = ['http_proxy', 'https_proxy'].map((name) => proxyNamedIn(env, name, 'all_proxy'));
  const [http, https] = named.map((one) => one && serverAt(one.url, one.variable));
  if (!http && !https) return undefined;
  const listed = exceptionsIn(env);
  return {
    http,
    https,
    bypass: [...listed.filter((host) => host !== loopbackToo), ...proxyBypass],
    takesLoopback: listed.includes(loopbackToo),
    source: [...new Set(named.flatMap((one) => one?.variable ?? []))].join(' and '),
  };
}

/** For a caller other than a browser. */
export function proxyFor(proxies: Proxies | undefined, address: string): ProxyServer | undefined {
  const url = new URL(address);
  if (!proxies || (isLoopback(url) && !proxies.takesLoopback) || isExempt(url, proxies.bypass)) return undefined;
  return url.protocol === 'https:' ? proxies.https : proxies.http;
}

const bareHost = (rule: string): string => rule.toLowerCase().replace(/^\*?\./, '');

/** As a browser's list of exceptions, in which a name stands only for itself and a later rule wins. */
export function bypassRulesOf({ bypass, takesLoopback }: Proxies): string[] {
  const isName = (rule: string): boolean => /^[\w.-]*[a-z][\w.-]*(:\d+)?$/.test(rule);
  const rules = bypass.map(bareHost).flatMap((rule) => (isName(rule) ? [rule, `*.${rule}`] : rule));
  return [...(takesLoopback ? [loopbackToo] : []), ...rules];
}
