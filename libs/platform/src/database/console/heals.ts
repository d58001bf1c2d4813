import type { JsonObject } from '@bufbuild/protobuf';
import { type Heal, HealSchema } from '@qa-agent/proto';
import type { MemoryStore } from '@qa-agent/storage/memory';
import { type Database, exclusively, type Queries } from '../database.ts';
import { createDatabaseMemory, dropContracts } from '../memory/memory.ts';
import { ProjectStore, stored } from '../store.ts';
import { type Page, pageOf, pageSize } from './page.ts';

/** Healed steps, and the memory that they are in. Whoever writes does so in `reviewHeals`. */
export class Heals extends ProjectStore<Queries> {
  async list({ decision, id, before }: { decision: string; id?: string; before: number }): Promise<Page<Heal>> {
    const found = await this.query<{ heal: JsonObject; ruling: JsonObject | null }>(
      `select heal, ruling from heals where project = $1 and (id = $4 or ($4::text is null and decision = $2))
         order by at desc, id offset $3 limit ${pageSize + 1}`,
      ...[this.project, decision, before, id],
    );
    const { rows, next } = pageOf(found, () => before + pageSize);
    return { rows: rows.map(({ heal, ruling }) => stored(HealSchema, { ...heal, ruling })), next };
  }

  /** The heals that changed a check, and on which nobody has decided. */
  async openChecks(): Promise<Heal[]> {
    // JSON operators refuse a document that has a NUL anywhere in it, as a page's text may.
    const rows = await this.query<{ heal: JsonObject }>(
      `select heal from heals where project = $1 and decision = 'open' and heal::text like '%"changedCheck":true%'`,
      this.project,
    );
    return rows.map(({ heal }) => stored(HealSchema, heal));
  }

  async get(id: string): Promise<{ heal: Heal; decision: string; superseded: boolean } | undefined> {
    const [row] = await this.query<{ heal: JsonObject; decision: string; superseded: boolean }>(
      `select heal, decision, exists (select from heals as later where later.project = $1
       and later.step_key = heals.step_key and later.at > heals.at and later.decision <> 'rejected') as superseded
     from heals where project = $1 and id = $2`,
      ...[this.project, id],
    );
    return row && { ...row, heal: stored(HealSchema, row.heal) };
  }

  async decide(id: string, decision: string, ruling: string): Promise<void> {
    const sql = 'update heals set decision = $3, ruling = $4, ruled_at = now() where project = $1 and id = $2';
    await this.query(sql, this.project, id, decision, ruling);
  }

  /** The project's, and those of the previews that know the healed test or skill. */
  async memoriesOf(heal: Heal): Promise<MemoryStore[]> {
    const previews = await this.query<{ scope: string }>(
      `select project as scope from memories
     where starts_with(project, $1 || '@') and (test, skill, variant, target) = ($2, $3, $4, $5)`,
      ...[this.project, heal.skill ? '' : heal.test, heal.skill, heal.variant, heal.target],
    );
    const scopes = [this.project, ...previews.map(({ scope }) => scope)];
    return scopes.map((scope) => createDatabaseMemory(this.database, scope));
  }

  /** Answers false if a run has changed the memory meanwhile. */
  dropContracts(heal: Heal): Promise<boolean> {
    return dropContracts(this.database, this.project, { ...heal, step: heal.healing?.replaced?.step ?? heal.step });
  }
}

/** One transaction, and one reviewer at a time. */
export function reviewHeals<Result>(
  database: Database,
  project: string,
  work: (heals: Heals) => Promise<Result>,
): Promise<Result> {
  return exclusively(database, `heals/${project}`, (queries) => work(new Heals(queries, project)));
}
