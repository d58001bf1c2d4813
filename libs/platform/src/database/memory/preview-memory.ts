// What a preview learns is kept for its build alone, under a name that no project can have, until that build is promoted.
import type { MemoryStore } from '@qa-agent/storage/memory';
import type { HistoryStore } from '@qa-agent/storage/records';
import { type Database, type Queries, query } from '../database.ts';
import { createDatabaseMemory } from './memory.ts';
import { createDatabaseHistory } from './records.ts';

const scopeOf = (project: string, build: string): string => `${project}@${build}`;

// The revision of the project's own memory, as a preview sees it. An empty one would say that it is another target's.
const inherited = 'inherited';

export function createPreviewMemory(queries: Queries, project: string, build: string): MemoryStore {
  const shared = createDatabaseMemory(queries, project);
  const own = createDatabaseMemory(queries, scopeOf(project, build));
  return {
    save: (memory, revision) => own.save(memory, revision === inherited ? '' : revision),
    async load(key): ReturnType<MemoryStore['load']> {
      const healed = await own.load(key);
      if (healed.revision) return healed;
      const { memory = healed.memory, revision } = await shared.load(key);
      return { memory, revision: revision && inherited };
    },
  };
}

/** Or errors that a preview brought would count as usual on the live app. */
export function createPreviewHistory(database: Database, project: string, build: string): HistoryStore {
  const own = createDatabaseHistory(database, scopeOf(project, build));
  return {
    update: own.update,
    get: async (key) => (await own.get(key)) ?? createDatabaseHistory(database, project).get(key),
  };
}

/** A memory is replaced whole, since its contracts describe its paths. Answers with how many memories the project has gained or had replaced. */
export async function promoteBuild(queries: Queries, project: string, build: string): Promise<number> {
  const rows = await query(
    queries,
    `with promoted as (delete from memories where project = $2 returning *)
     insert into memories select $1, test, skill, variant, target, revision, memory from promoted
     on conflict (project, test, skill, variant, target)
       do update set revision = excluded.revision, memory = excluded.memory, updated_at = now()
     returning 1`,
    ...[project, scopeOf(project, build)],
  );
  return rows.length;
}
