import { type Database, exclusively, query } from './database.ts';
import { migrations } from './migrations.ts';

/** Every service calls this as it starts. A newer schema is accepted, since a migration only ever adds. */
export function migrate(database: Database): Promise<void> {
  return exclusively(database, 'migrate', async (queries) => {
    await query(
      queries,
      'create table if not exists migrations (name text primary key, applied_at timestamptz not null default now())',
    );
    const applied = new Set(
      (await query<{ name: string }>(queries, 'select name from migrations')).map(({ name }) => name),
    );
    for (const [name, sql] of Object.entries(migrations)) {
      if (applied.has(name)) continue;
      await query(queries, sql);
      await query(queries, 'insert into migrations (name) values ($1)', name);
    }
  });
}
