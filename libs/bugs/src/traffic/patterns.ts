// Paths with `*` for each part that differs from run to run.

// A number, a UUID or hash, or a long run of letters and digits such as a cuid or a build's id.
const generatedId = /^(\d+|[\da-f-]{16,}|(?=.*\d.*\d)(?=.*[a-z])[\w-]{8,}|(?=.*\d)[a-z\d]{16,}|[a-z]{1,6}[_-]\d{2,})$/i;

/** `keeps` names the parts that stay, however they look. */
export function maskIds(path: string, keeps: (part: string) => boolean = () => false): string {
  return path
    .split('/')
    .map((part) => (generatedId.test(part.replace(/\.\w{2,5}$/, '')) && !keeps(part) ? '*' : part))
    .join('/');
}

/** The parts of `pattern` that `path` does not fit, or undefined if they have not as many parts. */
export function misfits(pattern: string, path: string): string[] | undefined {
  const [wanted, seen] = [pattern.split('/'), path.split('/')];
  return wanted.length === seen.length ? wanted.filter((part, at) => part !== '*' && part !== seen[at]) : undefined;
}

export const fitsPattern = (pattern: string, path: string): boolean => misfits(pattern, path)?.length === 0;

/** The pattern that covers both, if they differ in one part. Never the first part, which names an area and not a thing. */
export function mergePatterns(a: string, b: string): string | undefined {
  const [own, other] = [a.split('/'), b.split('/')];
  const differing = own.flatMap((part, at) => (part === other[at] ? [] : at));
  const [at = 0] = differing;
  return own.length === other.length && differing.length === 1 && at > 1 ? own.with(at, '*').join('/') : undefined;
}
