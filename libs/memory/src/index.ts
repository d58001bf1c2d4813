export { createFileMemory, type FileMemory } from './file-memory.ts';
export { UnreadableMemory } from './format.ts';
export type { MemoryStore, StoredMemory } from './store.ts';
