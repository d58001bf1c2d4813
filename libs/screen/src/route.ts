const hashRoute = /^#!?\//;
const generatedId = /^(\d+|[\da-f-]{16,})$/i;

function decoded(text: string): string {
  return new URLSearchParams(`v=${text.replace(/[+&]/g, encodeURIComponent)}`).get('v') ?? text;
}

/** A URL without its origin, as a person would read it. */
export function routeOf(url: string): string {
  if (!URL.canParse(url)) return url;
  const { pathname, search, hash } = new URL(url);
  return decoded(pathname + search + hash);
}

/** The route without what changes from run to run: the query and generated ids. */
export function routePatternOf(url: string): string {
  if (!URL.canParse(url)) return url;
  const { pathname, hash } = new URL(url);
  const path = decoded(pathname + (hashRoute.test(hash) ? hash.replace(/\?.*/, '') : ''));
  return path
    .split('/')
    .map((part) => (generatedId.test(part) ? '*' : part))
    .join('/');
}

function samePath(pattern: string, path: string): boolean {
  const [wanted = [], seen = []] = [pattern, path].map((text) => decoded(text).split('/').filter(Boolean));
  return wanted.length === seen.length && wanted.every((part, index) => part === '*' || part === seen[index]);
}

/** The origin, query and fragment are compared only where the pattern gives them. */
export function matchesRoute(url: string, pattern: string): boolean {
  const rooted = /^([a-z]+:|[/#?])/i.test(pattern) ? pattern : `/${pattern}`;
  if (!URL.canParse(rooted, url)) return false;
  const [wanted, seen] = [new URL(rooted, url), new URL(url)];
  const wantedQuery = /^#/.test(pattern) ? [] : [...wanted.searchParams];
  return (
    wanted.origin === seen.origin &&
    samePath(wanted.pathname, seen.pathname) &&
    wantedQuery.every(([name, value]) =>
      seen.searchParams.getAll(name).some((own) => value === '*' || own === value),
    ) &&
    (!wanted.hash || samePath(wanted.hash.replace(/\?.*/, ''), seen.hash.replace(/\?.*/, '')))
  );
}
