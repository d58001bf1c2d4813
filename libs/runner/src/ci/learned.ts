// What a shard learned travels in its run's folder, so that one machine can merge it all into the project's memory.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type JsonValue, toJson } from '@bufbuild/protobuf';
import { type Memory, type MemoryKey, MemorySchema } from '@qa-agent/proto';
import { type MemoryStore, memoryFromJson, mergeMemory, stamped } from '@qa-agent/storage/memory';
import { BadInput } from '../bad-input.ts';

export interface Learned {
  /** Undefined if the target had no memory of its own. */
  before: Memory | undefined;
  after: Memory;
}

export interface Learning {
  memory: MemoryStore;
  writeTo(runFolder: string): Promise<void>;
}

const learnedFile = 'learned.json';
const mostSaveTries = 20;

const nameOf = ({ test, skill, target, variant }: MemoryKey): string => JSON.stringify([test, skill, target, variant]);

async function loadOwn(store: MemoryStore, key: MemoryKey): Promise<{ own: Memory | undefined; revision: string }> {
  const { memory, revision } = await store.load(key);
  return { own: revision ? memory : undefined, revision };
}

/** A store that notes what is saved through it, and what was there first. */
export function noteLearning(store: MemoryStore): Learning {
  const befores = new Map<string, ReturnType<typeof loadOwn>>();
  const saved = new Map<string, MemoryKey>();
  return {
    memory: {
      load: (key) => store.load(key),
      async save(memory, revision): Promise<boolean> {
        const { key } = memory;
        if (!key) return store.save(memory, revision);
        if (!befores.has(nameOf(key))) befores.set(nameOf(key), loadOwn(store, key));
        await befores.get(nameOf(key));
        const isSaved = await store.save(memory, revision);
        if (isSaved) saved.set(nameOf(key), key);
        return isSaved;
      },
    },
    async writeTo(runFolder): Promise<void> {
      const asJson = (memory: Memory | undefined): JsonValue | undefined =>
        memory && toJson(MemorySchema, stamped(memory));
      const changes: object[] = [];
      for (const [name, key] of saved) {
        const { own } = await loadOwn(store, key);
        if (own) changes.push({ before: asJson((await befores.get(name))?.own), after: asJson(own) });
      }
      if (changes.length > 0) await writeFile(join(runFolder, learnedFile), JSON.stringify(changes));
    },
  };
}

export async function readLearned(runFolder: string): Promise<Learned[]> {
  const path = join(runFolder, learnedFile);
  if (!existsSync(path)) return [];
  try {
    const changes: { before?: JsonValue; after: JsonValue }[] = JSON.parse(await readFile(path, 'utf8'));
    return changes.map(({ before, after }) => ({
      before: before === undefined ? undefined : memoryFromJson(before),
      after: memoryFromJson(after),
    }));
  } catch (error) {
    throw new BadInput(`${path} cannot be read: ${(error as Error).message}`);
  }
}

/** Answers with the number of memory files that it changed. */
export async function applyLearned(changes: Learned[], store: MemoryStore): Promise<number> {
  const changed = new Set<string>();
  for (const { before, after } of changes) {
    for (let tries = 1; after.key; tries++) {
      const { own, revision } = await loadOwn(store, after.key);
      const merged = mergeMemory(own, before, after);
      if (!merged) break;
      changed.add(nameOf(after.key));
      if (await store.save(merged, revision)) break;
      if (tries === mostSaveTries) throw new Error('a run keeps changing memory meanwhile; try again');
    }
  }
  return changed.size;
}
