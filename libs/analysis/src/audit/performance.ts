// Compares times with the same test's in earlier runs. One machine's milliseconds mean little on their own.

import type { Flaw } from '@qa-agent/bugs/languages';
import { type RunResult, type StepResult, type TestResult, Verdict } from '@qa-agent/proto';
import { routePatternOf } from '@qa-agent/screen';
import { seconds } from '../comparison/shares.ts';
import type { Place } from './finding.ts';
import { type Surveyed, screensOf } from './sights.ts';

interface Reading {
  /** Equal for the same thing in another run. */
  key: string;
  value: number;
  place: Place;
}

export interface Comparison {
  flaws: (Flaw & { place: Place })[];
  /** How many readings had enough history. */
  compared: number;
}

export const leastHistory = 3;
const worseTimes = 2;
const slowerByMs = 1000;
// In the order of cause: a late first byte makes every paint late.
const vitals: Record<string, { name: string; worseBy: number; group: string }> = {
  TTFB: { name: 'time to first byte', worseBy: slowerByMs, group: 'load' },
  FCP: { name: 'first contentful paint', worseBy: slowerByMs, group: 'load' },
  LCP: { name: 'largest contentful paint', worseBy: slowerByMs, group: 'load' },
  CLS: { name: 'cumulative layout shift', worseBy: 0.1, group: 'shift' },
  INP: { name: 'interaction to next paint', worseBy: 500, group: 'input' },
};

const keyOf = ({ name, target, variant }: TestResult, ...rest: unknown[]): string =>
  JSON.stringify([name, target, variant, ...rest]);

/** Pairs each reading that has enough history with its earlier values, from the least. */
function withHistory<Now extends Reading>(now: Now[], earlier: Reading[][]): [Now, number[]][] {
  const runs = earlier.map((readings) => {
    const worst = new Map<string, number>();
    for (const { key, value } of readings) worst.set(key, Math.max(value, worst.get(key) ?? 0));
    return worst;
  });
  return now
    .map((reading): [Now, number[]] => [
      reading,
      runs.flatMap((run) => run.get(reading.key) ?? []).sort((a, b) => a - b),
    ])
    .filter(([, values]) => values.length >= leastHistory);
}

/** Undefined unless the value is far outside its history. */
function usualIfWorse(value: number, history: number[], worseBy: number, format: typeof seconds): string | undefined {
  const [usual = 0, worst = 0] = [history[Math.floor(history.length / 2)], history.at(-1)];
  if (value < Math.max(usual * worseTimes, worst + worseBy)) return undefined;
  return `its median over ${history.length} earlier runs is ${format(usual)}`;
}

// A step's own time includes starting the page for the first one, which its actions' times do not.
function timeOf({ actions, durationMs, check }: StepResult): number {
  if (actions.length === 0) return durationMs - (check?.screen?.surveyMs ?? 0);
  return actions.reduce((total, action) => total + action.durationMs - (action.before?.surveyMs ?? 0), 0);
}

/** Steps on which a model or a miss spent the time say nothing about the app. */
function stepTimes({ tests }: RunResult): Reading[] {
  return tests.flatMap((test, position) =>
    test.steps
      .filter(({ verdict, modelCalls, healing }) => verdict === Verdict.PASSED && modelCalls.length === 0 && !healing)
      .map((step) => ({
        key: keyOf(test, step.location?.file, step.location?.line),
        value: Math.max(0, timeOf(step)),
        place: { position, test, step, ref: screensOf(step).find(({ screenshotKey }) => screenshotKey) },
      })),
  );
}

export function slowSteps(run: RunResult, earlier: RunResult[]): Comparison {
  const pairs = withHistory(stepTimes(run), earlier.map(stepTimes));
  const flaws = pairs.flatMap(([{ value, place }, history]) => {
    const usual = usualIfWorse(value, history, slowerByMs, seconds);
    const { text, location, actions } = place.step;
    const identity = JSON.stringify([location?.file, location?.line, text]);
    const bounds = actions.find(({ before }) => before === place.ref)?.bounds;
    return usual
      ? { rule: 'slow-step', message: `"${text}" took ${seconds(value)}; ${usual}`, identity, bounds, place }
      : [];
  });
  return { flaws, compared: pairs.length };
}

function vitalsOf(surveys: Surveyed[]): (Reading & { path: string; vital: string })[] {
  return surveys.flatMap(({ survey, ...place }) => {
    const path = routePatternOf(`http://page${survey.loadedPath}`);
    return Object.entries(vitals).flatMap(([vital, { group }]) => {
      // Shifts and input add up while a page is open, and a run with `audit` reads them later than one without.
      const key = keyOf(place.test, path, vital, group !== 'load' && survey.axeVersion !== '');
      const value = survey.vitals[vital];
      return value === undefined ? [] : { key, value, place, path, vital };
    });
  });
}

export function worseVitals(now: Surveyed[], earlier: Surveyed[][]): Comparison {
  const pairs = withHistory(vitalsOf(now), earlier.map(vitalsOf));
  const flaws = pairs.flatMap(([{ value, place, path, vital }, history]) => {
    const { name, worseBy = 0, group } = vitals[vital] ?? {};
    const format = vital === 'CLS' ? (shift: number): string => shift.toFixed(2) : seconds;
    const usual = usualIfWorse(value, history, worseBy, format);
    const message = `the ${name} (${vital}) of ${path} is ${format(value)}; ${usual}`;
    return usual ? { rule: 'web-vital', message, identity: `${path} ${group}`, place } : [];
  });
  return { flaws, compared: pairs.length };
}
