import { randomUUID } from 'node:crypto';
import { create, type JsonObject } from '@bufbuild/protobuf';
import {
  type Memory,
  type MemoryKey,
  MemoryKeySchema,
  MemorySchema,
  type StepContract,
  toStoredJson,
} from '@qa-agent/proto';
import {
  isContractOf,
  isEmpty,
  type MemoryStore,
  memoryFromJson,
  type StoredMemory,
  stamped,
  UnreadableMemory,
  withoutContracts,
} from '@qa-agent/storage/memory';
import { type Queries, query } from '../database.ts';

export interface DatabaseMemory extends MemoryStore {
  list(): Promise<StoredMemory[]>;
}

interface Row {
  target: string;
  revision: string;
  memory: JsonObject;
}

const ofSubject = 'project = $1 and test = $2 and skill = $3 and variant = $4';

function read({ memory }: Row): Memory {
  try {
    return memoryFromJson(memory);
  } catch (cause) {
    throw new UnreadableMemory(`this version cannot read the stored memory: ${(cause as Error).message}`, { cause });
  }
}

export function createDatabaseMemory(queries: Queries, project: string): DatabaseMemory {
  return {
    async load({ test, skill, variant, target }: MemoryKey): Promise<StoredMemory> {
      const [row] = await query<Row>(
        queries,
        `select * from memories where ${ofSubject} order by target = $5 desc, target = 'default' desc, target limit 1`,
        ...[project, test, skill, variant, target],
      );
      return { memory: row && read(row), revision: row?.target === target ? row.revision : '' };
    },

    async save(memory: Memory, revision: string): Promise<boolean> {
      if (!memory.key) throw new Error('memory needs a key');
      const { test, skill, variant, target } = memory.key;
      const key = [project, test, skill, variant, target];
      const unchanged = `${ofSubject} and target = $5 and revision = $6`;
      const fresh = [randomUUID(), toStoredJson(MemorySchema, stamped(memory))];
      const touches = async (sql: string, ...values: string[]): Promise<boolean> =>
        (await query(queries, sql, ...key, ...values)).length > 0;

      if (isEmpty(memory)) {
        return revision
          ? touches(`delete from memories where ${unchanged} returning 1`, revision)
          : !(await touches(`select 1 from memories where ${ofSubject} and target = $5`));
      }
      return revision
        ? touches(
            `update memories set revision = $7, memory = $8, updated_at = now() where ${unchanged} returning 1`,
            revision,
            ...fresh,
          )
        : touches(
            'insert into memories values ($1, $2, $3, $4, $5, $6, $7) on conflict do nothing returning 1',
            ...fresh,
          );
    },

    async list(): Promise<StoredMemory[]> {
      const rows = await query<Row>(
        queries,
        'select * from memories where project = $1 order by test, skill, variant, target',
        project,
      );
      return rows.map((row) => ({ memory: read(row), revision: row.revision }));
    },
  };
}

/**
 * Drops a step's contracts, in the project and in its previews. Those of a skill's step are in the memory of each test
 * that uses it. Answers false if a run has changed one of these memories meanwhile.
 */
export async function dropContracts(
  queries: Queries,
  project: string,
  { test, skill, target, variant, step }: Record<'test' | 'skill' | 'target' | 'variant' | 'step', string>,
): Promise<boolean> {
  const holders = await query<{ scope: string; test: string }>(
    queries,
    `select project as scope, test from memories
     where (project = $1 or starts_with(project, $1 || '@')) and skill = '' and variant = $2 and target = $3
       and ($4 = '' or test = $4)`,
    ...[project, variant, target, skill ? '' : test],
  );
  const isStale = (contract: StepContract): boolean => isContractOf(contract, { skill, step });
  for (const holder of holders) {
    const store = createDatabaseMemory(queries, holder.scope);
    const { memory, revision } = await store.load(create(MemoryKeySchema, { test: holder.test, target, variant }));
    if (!memory?.contracts.some(({ steps }) => steps.some(isStale))) continue;
    if (!(await store.save(withoutContracts(memory, isStale), revision))) return false;
  }
  return true;
}
