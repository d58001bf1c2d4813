// Baselines are kept among the histories of passing runs, so a preview has its own. An accepted bug is a dismissed one.

import { create } from '@bufbuild/protobuf';
import { RulingSchema, RunHistorySchema, toStoredJson } from '@qa-agent/proto';
import { type BaselineKey, type BaselineStore, withBaseline } from '@qa-agent/storage/memory';
import { hashOfJson } from '@qa-agent/text/digest';
import { type Database, query } from '../database.ts';
import { createPreviewHistory } from './preview-memory.ts';
import { createDatabaseHistory } from './records.ts';

export const baselineKeyOf = ({ test, target, variant }: BaselineKey): string =>
  hashOfJson(['baselines', test, target, variant], 24);

export function createDatabaseBaselines(database: Database, project: string, preview?: string): BaselineStore {
  const history = preview ? createPreviewHistory(database, project, preview) : createDatabaseHistory(database, project);
  return {
    load: async (key) => (await history.get(baselineKeyOf(key)))?.baselines?.baselines ?? [],
    async save(key, baseline): Promise<void> {
      await history.update(baselineKeyOf(key), (current) =>
        create(RunHistorySchema, { baselines: withBaseline(current?.baselines, baseline) }),
      );
    },
    async accepted(): Promise<Set<string>> {
      const sql = "select key from bug_rulings where project = $1 and decision = 'dismissed'";
      return new Set((await query<{ key: string }>(database, sql, project)).map(({ key }) => key));
    },
    async accept(id): Promise<void> {
      // What a preview accepts is in its own baselines alone.
      if (preview) return;
      const ruling = create(RulingSchema, { decision: 'dismissed', by: 'run --accept', atMs: Date.now() });
      await query(
        database,
        `insert into bug_rulings select project, key, 'dismissed', false, $3 from bugs where project = $1 and key = $2
           on conflict (project, key) do update set decision = 'dismissed', ruling = $3`,
        ...[project, id, toStoredJson(RulingSchema, ruling)],
      );
    },
  };
}
