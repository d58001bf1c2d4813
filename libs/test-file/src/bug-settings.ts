import type { Target } from '@qa-agent/proto';

/** The keys of a target that say where its analytics events are read. */
export const eventFields = {};

export function eventSourceOf(_fields: object): Pick<Target, 'events'> {
  return {};
}

/** The top-level keys that say how bugs are verified and filed. */
export const bugFields = {};

export type BugSettings = object;

export function bugSettingsOf(_fields: object): BugSettings {
  return {};
}
