// What each change is a change of. With that, it gets a version check, and Activity says what it did, if anything.
import { decode, type JsonRoute } from '@qa-agent/api';
import type { Answer, RouteName } from '@qa-agent/api/contract';
import {
  type AccountPool,
  BugReviewsSchema,
  HealsSchema,
  ListAccountsResponseSchema,
  type Ruling,
} from '@qa-agent/proto';

/** Answers as that route would, for the same caller and the same names in the path. */
export type Read = <Name extends JsonRoute>(name: Name, query?: object) => Promise<Answer<Name>>;

export interface Subject {
  /** As "a gate". */
  noun: string;
  /** What is in the way of a new one. By default, one "of that name". */
  taken?: string;
  /** As it is now, or undefined if it is not there. `versionOf` this is its version. */
  read(read: Read, params: Record<string, string | undefined>): Promise<unknown>;
  /** The part of it that Activity may quote. By default, all. */
  quoted?(value: unknown): unknown;
  /** For a request that changes more than `read` shows. */
  changesMore?(body: Record<string, unknown>): boolean;
}

const nothing = (): undefined => undefined;
const entryOf = (all: object, name = ''): unknown => (Object.hasOwn(all, name) ? Reflect.get(all, name) : undefined);
const decided = (ruling: Ruling | undefined): unknown => ruling && { decision: ruling.decision, note: ruling.note };

const gate: Subject = {
  noun: 'a gate',
  read: async (read, { gate }) => entryOf((await read('GET gates')).gates, gate),
};
const suite: Subject = {
  noun: 'a suite',
  read: async (read, { suite }) => entryOf((await read('GET suites')).suites, suite),
  changesMore: ({ upload }) => upload !== undefined,
};
const accounts: Subject = {
  noun: 'a persona',
  quoted: (pool) => ({ accounts: (pool as AccountPool | undefined)?.accounts.map(({ name }) => name) }),
  read: async (read, { persona }) =>
    decode(ListAccountsResponseSchema, await read('GET accounts')).pools.find((pool) => pool.persona === persona),
};
const holds: Subject = {
  noun: 'a pause',
  quoted: nothing,
  read: async (read) => (await read('GET holds')).holds.map(({ id, reason }) => [id, reason]),
};

export const subjects: Partial<Record<RouteName, Subject>> = {
  'PUT gates/{gate}': gate,
  'PUT suites/{suite}': suite,
  'PUT accounts/{persona}': accounts,
  'DELETE accounts/{persona}': accounts,
  'POST pause': holds,
  'POST resume': holds,
  'POST maintenance': holds,
  'POST tests/{id}/approve': {
    noun: 'an approval',
    quoted: nothing,
    read: async (read) => (await read('GET tests/{id}')).approved,
  },
  'PUT limits': { noun: 'a limit', read: async (read) => (await read('GET limits')).limits },
  'PUT secrets/{name}': {
    noun: 'a secret',
    quoted: nothing,
    changesMore: () => true,
    read: async (read, { name }) =>
      ((await read('GET secrets')).secrets as { name: string }[]).find((secret) => secret.name === name),
  },
  'POST checks/{id}/override': {
    noun: 'an override',
    taken: 'an override of this check',
    quoted: nothing,
    read: async (read) => (await read('GET checks/{id}')).override,
  },
  'POST incidents/{id}/resolve': {
    noun: 'an incident',
    quoted: nothing,
    read: async (read, { id }) =>
      (await read('GET incidents', { state: 'open' })).incidents.some((incident) => incident.id === id),
  },
  'PUT bug-reviews/{id}': {
    noun: 'a decision',
    read: async (read, { id }) =>
      decided(decode(BugReviewsSchema, await read('GET bug-reviews', { id })).bugs[0]?.ruling) ?? {},
  },
  'PUT heals/{id}': {
    noun: 'a decision',
    read: async (read, { id }) => decided(decode(HealsSchema, await read('GET heals', { id })).heals[0]?.ruling) ?? {},
  },
};
