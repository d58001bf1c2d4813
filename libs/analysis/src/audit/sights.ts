// Reads back what a run stored of its screens.

import {
  type RunResult,
  type Screen,
  type ScreenRef,
  ScreenSchema,
  type StepResult,
  type Survey,
  SurveySchema,
} from '@qa-agent/proto';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import pLimit from 'p-limit';
import type { Place } from './finding.ts';

export interface StoredRun {
  run: RunResult;
  artifacts: ArtifactStore;
}

export interface ScreenPlace extends Place {
  ref: ScreenRef;
}

/** One screen of a run. */
export interface Sight extends ScreenPlace {
  screen: Screen;
}

export interface Surveyed extends ScreenPlace {
  survey: Survey;
}

const surveyFormat = 1;
const readsAtOnce = 8;

export function screensOf({ actions, check, screen }: StepResult): ScreenRef[] {
  const refs = [...actions.map(({ before }) => before), check?.screen, screen, actions.at(-1)?.after];
  return refs.filter((ref) => ref !== undefined);
}

/** Each test's different screens, in order. */
export function placesOf({ tests }: RunResult): ScreenPlace[] {
  const places = new Map<string, ScreenPlace>();
  for (const [position, test] of tests.entries()) {
    for (const step of test.steps) {
      for (const ref of screensOf(step).filter(({ treeKey }) => treeKey)) {
        const key = [position, ref.treeKey, ref.screenshotKey, ref.surveyKey].join();
        if (!places.has(key)) places.set(key, { position, test, step, ref });
      }
    }
  }
  return [...places.values()];
}

/** An outage is no reason to call an artifact lost. */
export function asLost(error: Error): undefined {
  if (error.name === 'Unavailable') throw error;
}

/** Undefined if its tree has expired or cannot be read. */
export async function sightAt(place: ScreenPlace, artifacts: ArtifactStore): Promise<Sight | undefined> {
  const screen = await getMessage(artifacts, ScreenSchema, place.ref.treeKey).catch(asLost);
  return screen && { ...place, screen };
}

/** Those that can still be read. */
export async function surveysOf({ run, artifacts }: StoredRun): Promise<Surveyed[]> {
  const places = placesOf(run).filter(({ ref }) => ref.surveyKey);
  const read = await pLimit(readsAtOnce).map(places, async (place) => {
    const survey = await getMessage(artifacts, SurveySchema, place.ref.surveyKey).catch(asLost);
    return survey?.version === surveyFormat ? [{ ...place, survey }] : [];
  });
  return read.flat();
}
