export { createFileBugs, createFileHistory } from './file-records.ts';
export { historyKeyOf } from './history-key.ts';
export { type BugStore, type HistoryStore, type RecordStore, recordVersion } from './store.ts';
