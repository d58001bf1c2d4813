export { createFileBugs, createFileHistory, createFileMaps } from './file-records.ts';
export { historyKeyOf } from './history-key.ts';
export { type BugStore, type HistoryStore, type MapStore, type RecordStore, recordVersion } from './store.ts';
