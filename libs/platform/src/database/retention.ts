import { dayMs } from '@qa-agent/text/time';
import { type Database, query } from './database.ts';
import { type Expiry, expiring } from './retention-rules.ts';

async function removeBefore(
  database: Database,
  { table, at, only, batch = 5000 }: Expiry,
  before: Date,
): Promise<void> {
  // The age is asked twice, for a row that is renewed meanwhile.
  const old = `${at} < $1::timestamptz`;
  const sql = `delete from ${table} where ${old} and ctid = any (array(
    select ctid from ${table} where ${old} and (${only ?? 'true'}) limit ${batch})) returning 1`;
  while ((await query(database, sql, before)).length === batch);
}

/** `runDays` is how long runs are kept. Any number of gateways may do this at once. */
export async function removeWhatIsOld(database: Database, runDays: number, now: Date = new Date()): Promise<void> {
  const names = expiring.map(({ name }) => name);
  await query(database, 'insert into retention_starts select unnest($1::text[]) on conflict do nothing', names);
  const starts = await query<{ rule: string; since: Date }>(database, 'select rule, since from retention_starts');
  // No run will ever resolve an incident on a preview that has been taken down.
  await query(
    database,
    `update incidents set resolved_at = now(), resolved_by = 'no run for a week'
     where resolved_at is null and last_seen_at < $1::timestamptz - interval '7 days'`,
    now,
  );
  for (const rule of expiring) {
    // At least two days, or a webhook could be replayed after its run was forgotten.
    const before = new Date(now.getTime() - (rule.days === 'runs' ? Math.max(runDays, 2) : rule.days) * dayMs);
    if (starts.some(({ rule: name, since }) => name === rule.name && since <= before))
      await removeBefore(database, rule, before);
  }
}
