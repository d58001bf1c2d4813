export { createFileBugs, createFileHistory } from './file-records.ts';
export { type BugStore, type HistoryStore, type RecordStore, recordVersion } from './store.ts';
