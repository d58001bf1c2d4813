import { getDomain, getHostname } from 'tldts';

/** The domain that one party registers, which an app and its API usually share. An address or a bare name is its own. */
export function siteOf(url: string): string {
  return getDomain(url, { allowPrivateDomains: true }) ?? getHostname(url) ?? '';
}
