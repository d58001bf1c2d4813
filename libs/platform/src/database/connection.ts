// Reads a database's URL as psql does. Left alone, `pg` takes every sslmode for verify-full.
export function withLibpqTls(connectionString: string, caFile?: string, env: NodeJS.ProcessEnv = process.env): string {
  const [address, given = ''] = connectionString.split(/\?(.*)/s);
  const options = new URLSearchParams(given);
  if (caFile && !options.has('sslrootcert')) options.set('sslrootcert', caFile);
  const root = options.get('sslrootcert');
  const mode = options.get('sslmode') ?? env.PGSSLMODE ?? (root ? 'verify-full' : undefined);
  if (!mode) return connectionString;
  // Anyone can have a certificate from a public authority, so with those only the name proves anything.
  const trustsPublic = root === 'system' || (mode === 'verify-ca' && !root);
  if (root === 'system') options.delete('sslrootcert');
  options.set('sslmode', trustsPublic ? 'verify-full' : mode === 'allow' ? 'disable' : mode);
  if (mode !== 'no-verify' && !options.has('uselibpqcompat')) options.set('uselibpqcompat', 'true');
  return `${address}?${options}`;
}
