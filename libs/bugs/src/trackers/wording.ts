// What every tracker says of a bug, as plain text.

import { type Bug, Reproduction, type Sighting } from '@qa-agent/proto';
import { clip } from '@qa-agent/text/clip';
import { sha256 } from '@qa-agent/text/digest';
import type { News } from './tracker.ts';

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export const bugTag = ({ id }: Bug, scope: string): string => `qa-agent-${scope && `${scope}-`}${id}`;

/** Marks the text that brought this news, so that it is never brought twice. */
export function newsTag({ sightings }: News): string {
  const attempt = sightings.at(-1)?.attemptId ?? '';
  return `qa-agent-seen-${sha256(attempt, 12)}`;
}

/** Whether the news is of a time after the bug was closed. An older sighting that arrives late is no regression. */
export function isAfter({ sightings }: News, closedAt: string | null | undefined): boolean {
  return !closedAt || !((sightings.at(-1)?.atMs ?? 0) < Date.parse(closedAt));
}

function confirmation({ reproduction, byModel }: Bug): string {
  const how = {
    [Reproduction.REPRODUCTION_UNSPECIFIED]: '',
    [Reproduction.REPRODUCED]: 'A replay from a fresh state showed it again.',
    [Reproduction.INTERMITTENT]: 'Intermittent: a replay did not show it, but another run did.',
    [Reproduction.NOT_REPLAYED]: 'It was not replayed, but another run showed it too.',
  }[reproduction];
  return `${byModel ? 'A model found it, and a second look agreed. ' : ''}${how}`;
}

export function factsOf(bug: Bug): [string, string][] {
  const { test = '', owner = '', target = '', variant = '', build = '', url = '' } = bug.sighting ?? {};
  const facts = { Severity: bug.severity, Test: test, Owner: owner, Target: target, Variant: variant, Build: build };
  return Object.entries({ ...facts, Page: url, Confirmed: confirmation(bug) }).filter(([, text]) => text);
}

export function sightingInWords({ atMs, test, target, variant, build, runId }: Sighting): string {
  const details = [`target ${target}`, variant && `variant ${variant}`, build && `build ${build}`, `run ${runId}`];
  const time = `${new Date(atMs).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  return clip(oneLine(`${time}: ${test} (${details.filter(Boolean).join(', ')})`), 400);
}

export const headingOf = (regression: boolean): string =>
  regression ? 'Regression: this was closed, and has been seen again.' : 'Seen again.';

const mostSteps = 60;

/** The first and the last steps, where there are too many for a tracker. */
export function stepsOf({ steps }: Bug): string[] {
  const half = mostSteps / 2;
  const gap = `… ${steps.length - mostSteps} more steps, which are in the test file`;
  const kept = steps.length > mostSteps + 1 ? [...steps.slice(0, half), gap, ...steps.slice(-half)] : steps;
  return kept.map((step) => clip(oneLine(step), 200));
}
