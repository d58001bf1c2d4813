import { type Queries, query } from '../database.ts';

/** Brokers share one record, since an account's next test may run on any of them. */
export function spendInDatabase(queries: Queries): (source: string, code: string) => Promise<boolean> {
  const sql = `insert into spent_codes values ($1, $2)
    on conflict (source) do update set latest = $2, spent_at = now() where spent_codes.latest <> $2 returning 1`;
  return async (source, code) => (await query(queries, sql, source, code)).length > 0;
}
