// Memory, mutes and history are kept by a test's name, so they have to follow it when that changes.
import { randomUUID } from 'node:crypto';
import type { JsonObject } from '@bufbuild/protobuf';
import { type Heal, HealSchema, toStoredJson } from '@qa-agent/proto';
import { nameKey, tallyColumns } from '../console/digest.ts';
import type { Queries } from '../database.ts';
import { ProjectStore, stored } from '../store.ts';

export interface Renaming {
  from: string;
  to: string;
  /** The old and new keys of its histories of passing runs. */
  historyKeys: [string, string][];
  stepKeyOf(heal: Heal): string;
  /** A suite has its own copy under the old name, which still needs its memory and its mute. */
  isStillUsed: boolean;
}

const withPreviews = "(project = $1 or starts_with(project, $1 || '@'))";

export class FormerTests extends ProjectStore<Queries> {
  async noteGone(name: string, renamedTo = ''): Promise<void> {
    await this.query(
      `insert into former_tests values ($1, $2, $3)
       on conflict (project, name) do update set renamed_to = $3, at = now()`,
      ...[this.project, nameKey(name), nameKey(renamedTo)],
    );
  }

  /** Those that no stored test has now, and that have not run since. */
  async names(): Promise<Set<string>> {
    const rows = await this.query<{ name: string }>(
      `select name from former_tests f where project = $1
         and not exists (select from tests t where t.project = $1 and t.name = f.name)
         and not exists (select from test_outcomes o where o.project = $1 and o.name = f.name and o.at > f.at)`,
      this.project,
    );
    return new Set(rows.map(({ name }) => name));
  }

  /** The new names, by the old, of tests that have been renamed since a run began. */
  async renamedSince(at: Date): Promise<Map<string, string>> {
    const sql = "select name, renamed_to as now from former_tests where project = $1 and at > $2 and renamed_to <> ''";
    const rows = await this.query<{ name: string; now: string }>(sql, this.project, at);
    return new Map(rows.map(({ name, now }) => [name, now]));
  }

  async rename(renaming: Renaming): Promise<void> {
    await this.#moveMemory(renaming);
    await this.#moveResults(renaming);
    await this.#moveHeals(renaming);
    const { from, to, isStillUsed } = renaming;
    await this.query('delete from mutes where project = $1 and test = $2', this.project, to);
    await this.query(
      'insert into mutes select project, $3, until, reason, muted_by from mutes where project = $1 and test = $2',
      ...[this.project, from, to],
    );
    if (isStillUsed) return;
    await this.query('delete from mutes where project = $1 and test = $2', this.project, from);
    await this.query(`delete from memories where ${withPreviews} and test = $2`, this.project, from);
    await this.noteGone(from, to);
  }

  async #moveMemory({ from, to, historyKeys }: Renaming): Promise<void> {
    const rows = await this.query<Record<'project' | 'skill' | 'variant' | 'target', string> & { memory: JsonObject }>(
      `select * from memories where ${withPreviews} and test = $2`,
      ...[this.project, from],
    );
    for (const { project, skill, variant, target, memory } of rows) {
      const renamed = JSON.stringify({ ...memory, key: { ...(memory.key as JsonObject), test: to } });
      await this.query(
        `insert into memories values ($1, $2, $3, $4, $5, $6, $7)
         on conflict (project, test, skill, variant, target) do update set revision = $6, memory = $7`,
        ...[project, to, skill, variant, target, randomUUID(), renamed],
      );
    }
    await this.query(
      `insert into run_histories (project, key, record)
       select project, keys.now, record from run_histories join unnest($2::text[], $3::text[]) as keys (key, now) using (key)
       where project = $1 on conflict (project, key) do update set record = excluded.record`,
      ...[this.project, historyKeys.map(([old]) => old), historyKeys.map(([, now]) => now)],
    );
  }

  async #moveResults({ from, to }: Renaming): Promise<void> {
    const names = [this.project, nameKey(from), nameKey(to)];
    await this.query(
      `with moved as (update test_outcomes set name = $3 where project = $1 and name = $2 returning run_id, position)
       update run_tests t set name = $4 from moved where (t.run_id, t.position) = (moved.run_id, moved.position)`,
      ...[...names, to],
    );
    const sums = tallyColumns.map((column) => `${column} = test_days.${column} + excluded.${column}`);
    await this.query(
      `with moved as (delete from test_days where project = $1 and name = $2 and $2 <> $3 returning *)
       insert into test_days select project, day, $3, ${tallyColumns.join(', ')} from moved
       on conflict (project, day, name) do update set ${sums.join(', ')}`,
      ...names,
    );
    await this.query('update former_tests set renamed_to = $3 where project = $1 and renamed_to = $2', ...names);
  }

  /** Or rejecting one would look for its step under the old name, and change nothing. */
  async #moveHeals({ from, to, stepKeyOf }: Renaming): Promise<void> {
    const rows = await this.query<{ heal: JsonObject }>(
      'select heal from heals where project = $1 and strpos(heal::text, $2) > 0',
      ...[this.project, `"test":${JSON.stringify(from)}`],
    );
    for (const heal of rows.map((row) => stored(HealSchema, row.heal)).filter(({ test }) => test === from)) {
      heal.test = to;
      await this.query(
        'update heals set heal = $3, step_key = $4 where project = $1 and id = $2',
        ...[this.project, heal.id, toStoredJson(HealSchema, heal), stepKeyOf(heal)],
      );
    }
  }
}
