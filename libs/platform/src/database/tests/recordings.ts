import { type Draft, DraftState } from '@qa-agent/proto';
import type { DraftStore } from '@qa-agent/recorder';
import { type Database, exclusively, type Queries, query } from '../database.ts';

/** Handed in, or every service would load the recorder. */
interface DraftFormat {
  readDraft(text: string): Draft;
  writeDraft(draft: Draft): string;
}

const isPending = ({ state }: Draft): boolean =>
  state === DraftState.DRAFT_RECORDING || state === DraftState.DRAFT_IN_REVIEW;

export function createDatabaseDrafts(
  database: Database,
  project: string,
  { readDraft, writeDraft }: DraftFormat,
): DraftStore {
  async function select(queries: Queries, rest: string, value: string | number): Promise<Draft[]> {
    const sql = `select draft::text from recordings where project = $1 ${rest}`;
    return (await query<{ draft: string }>(queries, sql, project, value)).map(({ draft }) => readDraft(draft));
  }
  const get = async (queries: Queries, id: string): Promise<Draft | undefined> =>
    (await select(queries, 'and id = $2', id))[0];

  return {
    get: (id) => get(database, id),
    list: (most) => select(database, 'order by is_pending desc, created_at desc limit $2', most),
    async add(draft: Draft): Promise<void> {
      await query(database, 'insert into recordings values ($1, $2, $3, true)', project, draft.id, writeDraft(draft));
    },
    update: (id, change) =>
      exclusively(database, `recording/${project}/${id}`, async (queries) => {
        const stored = await get(queries, id);
        const changed = stored && change(stored);
        const sql = 'update recordings set draft = $3, is_pending = $4 where project = $1 and id = $2';
        if (changed) await query(queries, sql, project, id, writeDraft(changed), isPending(changed));
        return changed;
      }),
    async remove(id: string): Promise<void> {
      await query(database, 'delete from recordings where project = $1 and id = $2', project, id);
    },
  };
}
