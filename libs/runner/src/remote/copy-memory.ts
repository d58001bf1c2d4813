// Copies memory one way or the other. Neither removes what only the other side has.

import { equals, fromJson } from '@bufbuild/protobuf';
import { type Api, encode } from '@qa-agent/api';
import { type Memory, MemorySchema } from '@qa-agent/proto';
import { createFileMemory, replacing, type StoredMemory, stamped } from '@qa-agent/storage/memory';
import { memoryFolder } from '../folders.ts';

export interface Copied {
  copied: number;
  /** The others were the same already. */
  all: number;
}

const nameOf = (memory: Memory | undefined): string => {
  const { test, skill, target, variant } = memory?.key ?? {};
  return JSON.stringify([test, skill, target, variant]);
};

async function listRemote(gateway: Api): Promise<StoredMemory[]> {
  const { memories } = await gateway('GET memory');
  return memories.map(({ memory, revision }) => ({ memory: fromJson(MemorySchema, memory), revision }));
}

async function copy(
  from: StoredMemory[],
  to: StoredMemory[],
  save: (memory: Memory, revision: string) => Promise<unknown>,
): Promise<Copied> {
  const existing = new Map(to.map((stored) => [nameOf(stored.memory), stored]));
  let copied = 0;
  for (const { memory: own } of from) {
    const there = existing.get(nameOf(own));
    const memory = own && replacing(there?.memory, own);
    if (!memory || (there?.memory && equals(MemorySchema, memory, stamped(there.memory)))) continue;
    if (!(await save(memory, there?.revision ?? ''))) throw new Error('a run has changed memory meanwhile; try again');
    copied += 1;
  }
  return { copied, all: from.length };
}

export async function pushMemory(gateway: Api, folder: string): Promise<Copied> {
  return copy(await createFileMemory(memoryFolder(folder)).list(), await listRemote(gateway), (memory, revision) =>
    gateway('PUT memory', { body: { memory: encode(MemorySchema, memory), revision } }).then(() => true),
  );
}

export async function pullMemory(gateway: Api, folder: string): Promise<Copied> {
  const files = createFileMemory(memoryFolder(folder));
  return copy(await listRemote(gateway), await files.list(), files.save);
}
