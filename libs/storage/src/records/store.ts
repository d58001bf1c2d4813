import type { AppMap, BugRecord, RunHistory } from '@qa-agent/proto';

/** Messages by key. A key is 12 to 64 hexadecimal digits. */
export interface RecordStore<Stored> {
  get(key: string): Promise<Stored | undefined>;
  /**
   * Stores what `change` makes of the record, with no other writer in between, and answers with it.
   * `change` may alter its argument, and may be called again after a conflict.
   */
  update(key: string, change: (current: Stored | undefined) => Stored): Promise<Stored>;
}

/** Bugs with their sightings and their outbox, by the bug's id. */
export interface BugStore extends RecordStore<BugRecord> {
  /** The keys of the records whose outbox is not empty. */
  undelivered(): Promise<string[]>;
}

export type HistoryStore = RecordStore<RunHistory>;

export type MapStore = RecordStore<AppMap>;

/** Of every kind of record. */
export const recordVersion = 1;
