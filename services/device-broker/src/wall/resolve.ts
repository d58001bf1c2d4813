import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';

export type Resolve = (host: string) => Promise<string[]>;

const keptMs = 5000;

/** Any spelling of a host becomes addresses here. A page opens many connections at once, so answers are kept briefly. */
export function createResolver(): Resolve {
  const recent = new Map<string, Promise<string[]>>();
  return async (host) => {
    if (isIP(host)) return [host];
    // As in a browser, whatever the system would say.
    if (/(^|\.)localhost\.?$/i.test(host)) return ['127.0.0.1', '::1'];
    const known = recent.get(host);
    if (known) return known;
    const found = lookup(host, { all: true }).then((all) => all.map(({ address }) => address));
    recent.set(host, found);
    return found.finally(() => setTimeout(() => recent.delete(host), keptMs).unref());
  };
}
