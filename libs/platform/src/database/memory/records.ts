import type { DescMessage, JsonObject, MessageShape } from '@bufbuild/protobuf';
import {
  type AppMap,
  AppMapSchema,
  type BugRecord,
  BugRecordSchema,
  RunHistorySchema,
  toStoredJson,
} from '@qa-agent/proto';
import {
  type BugStore,
  type HistoryStore,
  type MapStore,
  type RecordStore,
  recordVersion,
} from '@qa-agent/storage/records';
import { type Database, exclusively, type Queries, query } from '../database.ts';
import { stored } from '../store.ts';

interface Table<Desc extends DescMessage> {
  name: 'bugs' | 'run_histories' | 'app_maps';
  schema: Desc;
  /** Runs in the transaction that stores a record. */
  afterWrite?(queries: Queries, key: string, record: MessageShape<Desc>): Promise<unknown>;
}

function parse<Desc extends DescMessage>(schema: Desc, record: JsonObject): MessageShape<Desc> {
  if (Number(record.version) > recordVersion) throw new Error(`a ${schema.name} was stored by a newer version`);
  return stored(schema, record);
}

function createRecords<Desc extends DescMessage>(
  database: Database,
  project: string,
  { name, schema, afterWrite }: Table<Desc>,
): RecordStore<MessageShape<Desc>> {
  async function read(queries: Queries, key: string): Promise<MessageShape<Desc> | undefined> {
    const [row] = await query<{ record: JsonObject }>(
      queries,
      `select record from ${name} where project = $1 and key = $2`,
      project,
      key,
    );
    return row && parse(schema, row.record);
  }
  return {
    get: (key) => read(database, key),
    update: (key, change) =>
      exclusively(database, `${name}/${project}/${key}`, async (queries) => {
        const record = Object.assign(change(await read(queries, key)), { version: recordVersion });
        await query(
          queries,
          `insert into ${name} (project, key, record) values ($1, $2, $3)
           on conflict (project, key) do update set record = $3, updated_at = now()`,
          ...[project, key, toStoredJson(schema, record)],
        );
        await afterWrite?.(queries, key, record);
        return record;
      }),
  };
}

export function createDatabaseHistory(database: Database, project: string): HistoryStore {
  return createRecords(database, project, { name: 'run_histories', schema: RunHistorySchema });
}

export function createDatabaseMaps(database: Database, project: string): MapStore {
  return createRecords(database, project, { name: 'app_maps', schema: AppMapSchema });
}

/** Those explored most recently come first. */
export async function listMaps(queries: Queries, project: string, limit: number): Promise<AppMap[]> {
  const sql = 'select record from app_maps where project = $1 order by updated_at desc limit $2';
  const rows = await query<{ record: JsonObject }>(queries, sql, project, limit);
  return rows.map(({ record }) => parse(AppMapSchema, record));
}

export function createDatabaseBugs(database: Database, project: string): BugStore {
  return {
    ...createRecords(database, project, {
      name: 'bugs',
      schema: BugRecordSchema,
      afterWrite: (queries, key, { bug, outbox }) =>
        query(
          queries,
          'update bugs set pending = $3, filed_evidence = coalesce(filed_evidence, $4) where project = $1 and key = $2',
          ...[project, key, outbox.length > 0],
          bug?.filings.some(({ reference }) => reference) ? bug.attachments.map((attachment) => attachment.key) : null,
        ),
    }),
    async undelivered(): Promise<string[]> {
      const rows = await query<{ key: string }>(
        database,
        'select key from bugs where project = $1 and pending',
        project,
      );
      return rows.map(({ key }) => key);
    },
  };
}

export async function projectsWithUndeliveredBugs(queries: Queries): Promise<string[]> {
  return (await query<{ project: string }>(queries, 'select distinct project from bugs where pending')).map(
    ({ project }) => project,
  );
}

/** Those seen most recently come first. */
export async function listBugs(queries: Queries, project: string, limit: number): Promise<BugRecord[]> {
  const sql = 'select record from bugs where project = $1 order by updated_at desc limit $2';
  return (await query<{ record: JsonObject }>(queries, sql, project, limit)).map(({ record }) =>
    parse(BugRecordSchema, record),
  );
}
