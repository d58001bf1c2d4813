// What an exploration sets out from: a test of the project's, or only the address that it was given.
import { create } from '@bufbuild/protobuf';
import { type Step, TargetSchema, type Test } from '@qa-agent/proto';
import type { Notebook } from '../notebook.ts';

export interface Start {
  /** Empty for the exploration's own. */
  name: string;
  test: Test;
  /** Its setup and its steps. */
  script: Step[];
  /** How many of those it takes to be signed in. */
  entry: number;
  /** Equal for two starts with the same sign-in. */
  who: string;
  notebooks: Map<string, Notebook>;
}

/** Leads from a fresh device to a screen: so many of a start's steps, and then the exploration's own. */
export interface Trail {
  start: Start;
  depth: number;
  steps: Step[];
}

/** How a screen is reached. */
export interface Approach {
  start: Start;
  /** From any state with the start's sign-in. It begins by opening a page. */
  way: Step[];
  /** For where the way depends on data, or on a state, that may be gone. */
  trail?: Trail;
}

export const byWay = ({ start, way }: Approach): Trail => ({ start, depth: start.entry, steps: way });

export const originOf = (url: string): string | undefined => /^https?:\/\/[^/?#]+/i.exec(url)?.[0];

export function ownStart(test: Test): Start {
  return { name: '', test, script: test.setup, entry: test.setup.length, who: '', notebooks: new Map() };
}

/** The test runs within the exploration's limits, with what is its own. */
export function startOf(test: Test, { target: limits = create(TargetSchema), secretNames }: Test): Start {
  const { url = '', account = '', locks = [], hotspots = [] } = test.target ?? {};
  const target = {
    ...limits,
    account,
    locks,
    hotspots,
    url: originOf(url) === originOf(limits.url) ? url : limits.url,
  };
  const script = [...test.setup, ...test.steps];
  return { name: test.name, test: { ...test, target, secretNames }, script, entry: 0, who: '', notebooks: new Map() };
}

/** A trail that goes on from within a test is about the data that the test has just made. */
export const makesItsData = ({ start, depth }: Trail): boolean => depth > start.entry;

/** Steps that name a test's data, for a replay of that test, whose data has another name. */
export function renamed(steps: Step[], uniques: string[], to: string): Step[] {
  return JSON.parse(uniques.reduce((json, unique) => json.replaceAll(unique, () => to), JSON.stringify(steps)));
}
