import { type Queries, query } from '../database.ts';

const holders = { tests: 'package', suites: 'upload', libraries: 'library', account_pools: 'pool' };

/** By a stored test, a suite, a pushed target or skill, or an account. When in doubt, it is. */
export async function isSecretNamed(queries: Queries, project: string, name: string): Promise<boolean> {
  const searches = Object.entries(holders).map(
    ([table, column]) => `select 1 from ${table} where project = $1 and strpos(${column}::text, $2) > 0`,
  );
  return (await query(queries, `${searches.join(' union all ')} limit 1`, project, `secret.${name}}`)).length > 0;
}
