import type { Queries } from '@qa-agent/platform/database';
import type { SpendCode } from '@qa-agent/replay';

/** Brokers share one record, since an account's next test may run on any of them. */
export function spendInDatabase({ query }: Queries): SpendCode {
  const sql = `insert into spent_codes values ($1, $2)
    on conflict (source) do update set latest = $2, spent_at = now() where spent_codes.latest <> $2 returning 1`;
  return async (source, code) => (await query(sql, source, code)).length > 0;
}
