/** The last two parts of a URL's host, which an app and its API usually share. */
export function siteOf(url: string): string {
  const host = URL.canParse(url) ? new URL(url).hostname : '';
  return /^[\d.]+$/.test(host) ? host : host.split('.').slice(-2).join('.');
}
