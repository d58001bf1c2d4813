import { randomUUID } from 'node:crypto';
import { create, fromJson, type JsonObject, toJsonString } from '@bufbuild/protobuf';
import { type MemoryStore, type StoredMemory, UnreadableMemory } from '@qa-agent/memory';
import { type Memory, type MemoryKey, MemorySchema } from '@qa-agent/proto';
import type { Queries } from './database.ts';

export interface DatabaseMemory extends MemoryStore {
  list(): Promise<StoredMemory[]>;
}

interface Row {
  target: string;
  revision: string;
  memory: JsonObject;
}

export const memoryFormat = 1;
const ofSubject = 'project = $1 and test = $2 and skill = $3 and variant = $4';

function read({ memory }: Row): Memory {
  try {
    if (memory.version !== memoryFormat) throw new Error(`it has format ${memory.version}`);
    return fromJson(MemorySchema, memory);
  } catch (cause) {
    throw new UnreadableMemory(`this version cannot read the stored memory: ${(cause as Error).message}`, { cause });
  }
}

export function createDatabaseMemory({ query }: Queries, project: string): DatabaseMemory {
  return {
    async load({ test, skill, variant, target }: MemoryKey): Promise<StoredMemory> {
      const [row] = await query<Row>(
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
      const fresh = [
        randomUUID(),
        toJsonString(MemorySchema, create(MemorySchema, { ...memory, version: memoryFormat })),
      ];
      const touches = async (sql: string, ...values: string[]): Promise<boolean> =>
        (await query(sql, ...key, ...values)).length > 0;

      if (memory.steps.length === 0) {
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
        'select * from memories where project = $1 order by test, skill, variant, target',
        project,
      );
      return rows.map((row) => ({ memory: read(row), revision: row.revision }));
    },
  };
}
