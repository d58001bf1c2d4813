export { createTrackers } from './create-trackers.ts';
export type { TrackerSettings } from './settings.ts';
export { type Filed, type News, type Tracker, TrackerError } from './tracker.ts';
