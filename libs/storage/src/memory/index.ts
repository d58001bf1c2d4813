export { type BaselineKey, type BaselineStore, createFileBaselines, withBaseline } from './baselines.ts';
export { isContractOf, isEmpty, replacing, withoutContracts } from './edits.ts';
export { createFileMemory } from './file-memory.ts';
export { memoryFromJson, stamped, UnreadableMemory } from './format.ts';
export { mergeMemory } from './merge.ts';
export type { MemoryStore, StoredMemory } from './store.ts';
