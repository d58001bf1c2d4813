// Copies memory one way or the other. Neither removes what only the other side has.
import { equals, fromJson, type JsonValue, toJson } from '@bufbuild/protobuf';
import { type Memory, MemorySchema } from '@qa-agent/proto';
import { memoryFolder } from '@qa-agent/runner';
import { createFileMemory, replacing, type StoredMemory, stamped } from '@qa-agent/storage/memory';
import { exitCodes } from '../exit.ts';
import { GatewayClient, type ServerOptions } from './gateway-client.ts';

type MemoryOptions = ServerOptions & { folder: string };

const nameOf = (memory: Memory | undefined): string => {
  const { test, skill, target, variant } = memory?.key ?? {};
  return JSON.stringify([test, skill, target, variant]);
};

async function listRemote(gateway: GatewayClient): Promise<StoredMemory[]> {
  const { memories } = await gateway.json<{ memories: { memory: JsonValue; revision: string }[] }>('/memory');
  return memories.map(({ memory, revision }) => ({ memory: fromJson(MemorySchema, memory), revision }));
}

async function copy(
  from: StoredMemory[],
  to: StoredMemory[],
  save: (memory: Memory, revision: string) => Promise<unknown>,
): Promise<number> {
  const existing = new Map(to.map((stored) => [nameOf(stored.memory), stored]));
  let copied = 0;
  for (const { memory: own } of from) {
    const there = existing.get(nameOf(own));
    const memory = own && replacing(there?.memory, own);
    if (!memory || (there?.memory && equals(MemorySchema, memory, stamped(there.memory)))) continue;
    if (!(await save(memory, there?.revision ?? ''))) throw new Error('a run has changed memory meanwhile; try again');
    copied += 1;
  }
  console.log(
    `Copied ${copied} of ${from.length} memories.${copied < from.length ? ' The others were the same already.' : ''}`,
  );
  return exitCodes.ok;
}

export async function pushMemory(options: MemoryOptions): Promise<number> {
  const gateway = new GatewayClient(options, process.env);
  return copy(
    await createFileMemory(memoryFolder(options.folder)).list(),
    await listRemote(gateway),
    (memory, revision) =>
      gateway.send('/memory', { method: 'PUT', body: { memory: toJson(MemorySchema, memory), revision } }),
  );
}

export async function pullMemory(options: MemoryOptions): Promise<number> {
  const files = createFileMemory(memoryFolder(options.folder));
  return copy(await listRemote(new GatewayClient(options, process.env)), await files.list(), files.save);
}
