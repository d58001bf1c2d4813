// The version of a gate, a suite or the like is made from its content, so that a page and the gateway agree on it.

/** Without what protobuf's JSON form leaves out, and with its keys in order. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(plain) : undefined;
  if (typeof value !== 'object' || value === null) return value || undefined;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, inner]) => [key, plain(inner)]));
}

/** Of what is not there yet. */
export const noVersion = 'none';

/** `value` is as the gateway gave it. A change that is sent with this `version` is refused if it has changed since. */
export function versionOf(value: unknown): string {
  if (value === undefined || value === null) return noVersion;
  // FNV-1a. A page that is served over plain HTTP has no `crypto.subtle`.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(plain(value))))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}
