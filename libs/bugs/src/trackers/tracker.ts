import type { Bug, Notice, Sighting } from '@qa-agent/proto';

export interface Filed {
  reference: string;
  url: string;
}

/** Sightings of a bug, oldest first. The same news may be brought again, and must then add nothing. */
export interface News {
  bug: Bug;
  sightings: Sighting[];
  /** Another tracker has found that the bug came back. */
  regression: boolean;
}

export interface Tracker {
  /** Stays the same from run to run, and holds no secret. */
  name: string;
  /** It takes only the bugs of tests with these owners. Empty means all. */
  owners: string[];
  /** How long a write may take to show in `find`. */
  lagMs?: number;
  /** Missing where the tracker cannot be read. */
  find?(bug: Bug, signal: AbortSignal): Promise<Filed | undefined>;
  create(news: News, signal: AbortSignal): Promise<Filed>;
  /** When it was closed, 0 if the tracker does not say when, or undefined while it is open. */
  closedAtMs?(filed: Filed, signal: AbortSignal): Promise<number | undefined>;
  /** Reopens a bug that was closed as fixed before it was seen again. */
  update(filed: Filed, news: News, signal: AbortSignal): Promise<{ regression: boolean }>;
  /** Only a chat channel is told of incidents. */
  notify?(notice: Notice, signal: AbortSignal): Promise<void>;
}

export class TrackerError extends Error {
  /** The tracker may have carried the request out. */
  readonly inDoubt: boolean;
  readonly retryAfterMs: number;

  constructor(message: string, inDoubt: boolean, retryAfterMs = 0) {
    super(message);
    this.inDoubt = inDoubt;
    this.retryAfterMs = retryAfterMs;
  }
}
