import type { Mock, Target } from '@qa-agent/proto';

/** `*` stands for any text. */
export function matchesGlob(text: string, glob: string): boolean {
  const [first = '', ...parts] = glob.split('*');
  const last = parts.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of parts) if (at >= 0) at = text.includes(part, at) ? text.indexOf(part, at) + part.length : -1;
  return at >= 0 && text.slice(at).endsWith(last);
}

/** A mock's path matches on any origin, since an app's API often has its own. */
export function matchesMock(mock: Pick<Mock, 'method' | 'url'>, method: string, url: string): boolean {
  const { origin, pathname, search } = new URL(url);
  const address = (mock.url.startsWith('/') ? '' : origin) + pathname + (mock.url.includes('?') ? search : '');
  return mock.method === method && matchesGlob(address, mock.url);
}

/** Whether a page belongs to the target: on its URL's origin, or on one that it lists. */
export function isAllowedOrigin(
  { url: own, allowedOrigins }: Pick<Target, 'url' | 'allowedOrigins'>,
  url: string,
): boolean {
  if (!URL.canParse(url)) return false;
  const { origin, protocol } = new URL(url);
  if (protocol === 'about:') return true;
  if (origin === 'null') return protocol === 'file:' && own.startsWith('file:');
  return (
    (URL.canParse(own) && new URL(own).origin === origin) ||
    allowedOrigins.some((allowed) => matchesGlob(origin, allowed))
  );
}
