// A project's golden sets. Their screens are kept here too, because artifacts in S3 expire.
import type { JsonObject } from '@bufbuild/protobuf';
import { type GoldenCase, GoldenCaseSchema, toStoredJson } from '@qa-agent/proto';
import { type ArtifactStore, artifactKey } from '@qa-agent/storage/artifacts';
import { type Database, exclusively, type Queries, query } from '../database.ts';
import { stored } from '../store.ts';

export interface SetPlace {
  project: string;
  set: string;
}

const caseFormat = 1;
const here = 'project = $1 and set_name = $2';

export class GoldenSet {
  readonly #query: <Row extends object>(sql: string, ...values: unknown[]) => Promise<Row[]>;

  readonly artifacts: ArtifactStore = {
    put: async (content, extension) => {
      const key = artifactKey(content, extension);
      await this.#query(
        'insert into golden_artifacts values ($1, $2, $3, $4) on conflict do nothing',
        key,
        Buffer.from(content),
      );
      return key;
    },
    get: async (key) => {
      const [row] = await this.#query<{ content: Buffer }>(
        `select content from golden_artifacts where ${here} and key = $3`,
        key,
      );
      if (!row) throw Object.assign(new Error(`the set has no artifact ${key}`), { name: 'NoSuchKey' });
      return row.content;
    },
  };

  constructor(queries: Queries, { project, set }: SetPlace) {
    this.#query = (sql, ...values) => query(queries, sql, project, set, ...values);
  }

  /** With `id`, that case alone. */
  async cases(id?: string): Promise<GoldenCase[]> {
    const sql = `select golden from golden_cases where ${here} and id = coalesce($3, id) order by id`;
    return (await this.#query<{ golden: JsonObject }>(sql, id)).map(({ golden }) => {
      if (Number(golden.version) > caseFormat) throw new Error('a golden case was stored by a newer version');
      return stored(GoldenCaseSchema, golden);
    });
  }

  async save(golden: GoldenCase): Promise<void> {
    await this.#query(
      `insert into golden_cases values ($1, $2, $3, $4)
       on conflict (project, set_name, id) do update set golden = $4, updated_at = now()`,
      ...[golden.id, toStoredJson(GoldenCaseSchema, { ...golden, version: caseFormat })],
    );
  }

  /** Removes every other case and artifact. */
  async keepOnly(ids: string[], keys: string[]): Promise<void> {
    await this.#query(`delete from golden_cases where ${here} and id <> all($3)`, ids);
    await this.#query(`delete from golden_artifacts where ${here} and key <> all($3)`, keys);
  }
}

/** One transaction, so that two labels at once are both kept, and a run is added whole or not at all. */
export function editGoldenSet<Result>(
  database: Database,
  place: SetPlace,
  work: (set: GoldenSet) => Promise<Result>,
): Promise<Result> {
  return exclusively(database, `golden/${place.project}/${place.set}`, (queries) =>
    work(new GoldenSet(queries, place)),
  );
}

export function listGoldenSets(queries: Queries, project: string): Promise<{ name: string; updatedAt: Date }[]> {
  const sql =
    'select set_name as name, max(updated_at) as "updatedAt" from golden_cases where project = $1 group by 1 order by 1';
  return query(queries, sql, project);
}
