import { extname } from 'node:path';
import type { GoldenCase } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import type { CaseStore } from './dataset.ts';
import { DatasetProblem } from './problem.ts';
import { flagStale } from './stale.ts';

type Artifacts = Pick<ArtifactStore, 'get'>;

export function artifactKeysOf({ tasks }: GoldenCase): string[] {
  const screens = tasks.flatMap(({ actions, end }) => [...actions.map(({ screen }) => screen), end]);
  return [...new Set(screens.flatMap((screen) => [screen?.treeKey ?? '', screen?.screenshotKey ?? '']))].filter(
    Boolean,
  );
}

/** The case is saved last, so a store never has one without its screens. */
export async function copyCase(golden: GoldenCase, from: Artifacts, store: CaseStore): Promise<void> {
  for (const key of artifactKeysOf(golden)) {
    const content = await from.get(key).catch((error: Error & { code?: string }) => {
      const isGone = error.name === 'NoSuchKey' || error.code === 'ENOENT';
      throw isGone ? new DatasetProblem(`the screen ${key} of ${golden.id} is missing, or has expired`) : error;
    });
    if ((await store.artifacts.put(content, extname(key).slice(1))) !== key)
      throw new DatasetProblem(`the screen ${key} of ${golden.id} is damaged`);
  }
  await store.save(golden);
}

/** A case that is there already keeps its labels, and gains only the news that it was a false alarm. */
function withFalseAlarms(stored: GoldenCase, offered: GoldenCase): GoldenCase | undefined {
  const alarms = offered.tasks.filter(({ falseAlarm }) => falseAlarm);
  if (
    alarms.length === 0 ||
    stored.tasks.some(({ falseAlarm, shouldFail, label }) => falseAlarm || (shouldFail && label?.atMs))
  )
    return undefined;
  return { ...stored, tasks: [...stored.tasks.filter(({ shouldFail }) => !shouldFail), ...alarms] };
}

/** Returns the cases that are new or changed. */
export async function addCases(cases: GoldenCase[], from: Artifacts, store: CaseStore): Promise<GoldenCase[]> {
  const existing = new Map((await store.cases()).map((golden) => [golden.id, golden]));
  const added = cases.flatMap((golden) => {
    const stored = existing.get(golden.id);
    return (stored ? withFalseAlarms(stored, golden) : golden) ?? [];
  });
  for (const golden of added) await copyCase(golden, from, store);
  await flagStale(store, added);
  return added;
}
