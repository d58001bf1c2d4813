import type { Memory, MemoryKey } from '@qa-agent/proto';

export interface StoredMemory {
  /** Another target's, if this one has none yet. */
  memory: Memory | undefined;
  /** Empty when the target has no memory of its own. */
  revision: string;
}

export interface MemoryStore {
  /** Throws UnreadableMemory sooner than pass over something that it cannot read. */
  load(key: MemoryKey): Promise<StoredMemory>;
  /** Compare-and-swap: answers false, and writes nothing, unless what is stored is still at `revision`. */
  save(memory: Memory, revision: string): Promise<boolean>;
}
