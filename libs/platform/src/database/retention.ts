import { type Database, query } from './database.ts';

export async function removeWhatIsOld(database: Database, days: number): Promise<void> {
  const old = 'select id from runs where ended_at < now() - make_interval(days => $1) limit 200';
  await query(database, `delete from runs where id in (${old})`, days);
  // What previews have learned.
  for (const table of ['memories', 'run_histories'])
    await query(
      database,
      `delete from ${table} where project like '%@%' and updated_at < now() - make_interval(days => $1)`,
      days,
    );
  for (const sql of [
    // No run will ever resolve an incident on a preview that has been taken down.
    `update incidents set resolved_at = now(), resolved_by = 'no run for a week'
     where resolved_at is null and last_seen_at < now() - interval '7 days'`,
    'delete from model_spend where day < current_date - 400',
    'delete from mutes where until < now()',
    "delete from holds where repeat = '' and ends_at < now()",
  ])
    await query(database, sql);
}
