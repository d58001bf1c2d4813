// The proxy variables and their lists of exceptions, read as curl reads them. Not for workflow code.
import { BlockList, isIP } from 'node:net';

type Environment = Record<string, string | undefined>;

export interface NamedProxy {
  /** The variable that names it. Messages give this, because the URL may hold a password. */
  variable: string;
  url: string;
}

export const withScheme = (proxy: string): string => (proxy.includes('://') ? proxy : `http://${proxy}`);

/** The first of `names` that is set, in lower case or in capitals. */
export function proxyNamedIn(env: Environment, ...names: string[]): NamedProxy | undefined {
  const variable = names.flatMap((name) => [name, name.toUpperCase()]).find((name) => env[name]?.trim());
  return variable ? { variable, url: withScheme(env[variable]?.trim() ?? '') } : undefined;
}

export const exceptionsIn = (env: Environment): string[] =>
  (env.no_proxy?.trim() || env.NO_PROXY || '').match(/[^\s,;]+/g) ?? [];

const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');

export const isLoopback = (address: URL): boolean =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|::1)$/.test(hostOf(address));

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

/** An exception is a name, which stands for its subdomains too, or an address or a range; a port narrows the first two. */
export function isExempt(address: URL, exceptions: string[]): boolean {
  const port = address.port || (address.protocol === 'https:' ? '443' : '80');
  return exceptions.some((entry) => exempts(entry.toLowerCase(), hostOf(address), port));
}
