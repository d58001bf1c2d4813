// Keeps .qa-agent/runs from growing for ever.

import { existsSync } from 'node:fs';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type BugRecord, type TestResult, Verdict } from '@qa-agent/proto';
import { createFileBugs } from '@qa-agent/storage/records';
import type { Settings } from '@qa-agent/test-language';
import { dayMs } from '@qa-agent/text/time';
import { bugRecordsFolder, runsFolder } from '../folders.ts';
import { createLocalTrackers } from '../local-backends.ts';
import { readRun } from '../stored-run.ts';

/** What decides whether a run is kept. It is written beside run.json, which is slow to read a hundred times. */
export interface Digest {
  id: string;
  passed: string[];
  bugs: string[];
}

const keptRuns = 100;
const digestFile = 'digest.json';
const abandonedAfterMs = 7 * dayMs;
const longestAskMs = 5000;
// A time and an id, which is longer on a cluster, and shorter in runs of earlier releases. A folder that somebody has renamed is theirs.
const runName = /^\d{4}-\d\d-\d\dT\d{6}-([\da-f]{4}|[\da-f]{11}|[^.]+\.run-[\da-f]{16})$/;

export const keyOf = ({ location, name, target, variant, row }: TestResult): string =>
  JSON.stringify([location?.file, name, target, variant, row?.id]);

/** Undefined for a folder that this release cannot read, and so leaves alone. */
export async function digestOf(path: string): Promise<Digest | undefined> {
  const file = join(path, digestFile);
  try {
    const { id, passed, bugs }: Digest = JSON.parse(await readFile(file, 'utf8'));
    return { id, passed: [...passed], bugs: [...bugs] };
  } catch {
    const { run } = await readRun(path).catch(() => ({ run: undefined }));
    if (!run) return undefined;
    const attempts = run.tests.flatMap((test) => [test, ...test.otherAttempts]);
    const digest = {
      id: run.id,
      passed: run.tests.filter(({ verdict }) => verdict === Verdict.PASSED).map(keyOf),
      bugs: attempts.flatMap(({ bugs }) => bugs.map(({ id }) => id)),
    };
    // Another run may be removing the folder.
    await writeFile(file, JSON.stringify(digest)).catch(() => undefined);
    return digest;
  }
}

/** Throws if a record cannot be read, since it might cite any run. */
async function confirmedBugs(folder: string): Promise<BugRecord[]> {
  const path = bugRecordsFolder(folder);
  const [store, records] = [createFileBugs(path), [] as BugRecord[]];
  for (const name of existsSync(path) ? await readdir(path) : []) {
    const record = name.endsWith('.json') ? await store.get(name.slice(0, -'.json'.length)) : undefined;
    if (record?.confirmed) records.push(record);
  }
  return records;
}

/** A bug is open until one of its trackers says that it is closed. */
async function citedByOpenBugs(folder: string, settings: Settings): Promise<(run: Digest) => Promise<boolean>> {
  const [records, trackers] = [await confirmedBugs(folder), createLocalTrackers(folder, settings)];
  const signal = AbortSignal.timeout(longestAskMs);
  const answers = new Map<BugRecord, Promise<boolean>>();
  async function isOpen({ bug }: BugRecord): Promise<boolean> {
    const times = trackers.map((tracker) => {
      const filing = bug?.filings.find((one) => one.tracker === tracker.name && one.reference);
      return filing && tracker.closedAtMs?.(filing, signal).catch(() => undefined);
    });
    return (await Promise.all(times)).every((time) => time === undefined);
  }
  return async ({ id, bugs }) => {
    const citing = records.filter(
      ({ bug, sightings }) => bugs.includes(bug?.id ?? '') || sightings.some(({ runId }) => runId === id),
    );
    for (const record of citing) if (!answers.has(record)) answers.set(record, isOpen(record));
    return (await Promise.all(citing.map((record) => answers.get(record)))).includes(true);
  };
}

/** What a run that was killed has left: evidence alone, to which nothing has been added for a week. */
async function isAbandoned(path: string): Promise<boolean> {
  const names = await readdir(path).catch(() => []);
  const evidence = names.join() === 'artifacts' && (await stat(join(path, 'artifacts')).catch(() => undefined));
  return evidence ? Date.now() - evidence.mtimeMs > abandonedAfterMs : false;
}

/**
 * Keeps `current`, the last 100 finished runs, each test's last pass, and the runs that an open bug cites.
 * A run under way has no run.json yet, and is neither counted nor touched.
 */
export async function pruneRuns(folder: string, settings: Settings, current?: string): Promise<void> {
  const runs = runsFolder(folder);
  const all = (await readdir(runs, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory() && runName.test(entry.name))
    .map(({ name }) => join(runs, name));
  const newestFirst = all
    .filter((path) => existsSync(join(path, 'run.json')))
    .sort()
    .reverse();
  if (newestFirst.length <= keptRuns) return;

  const isCited = await citedByOpenBugs(folder, settings);
  for (const path of all) {
    if ((await isAbandoned(path)) && !(await isCited({ id: basename(path), passed: [], bugs: [] })))
      await rm(path, { recursive: true, force: true });
  }
  const passedSince = new Set<string>();
  for (const [place, path] of newestFirst.entries()) {
    const digest = await digestOf(path);
    if (!digest) continue;
    const hasLastPass = digest.passed.some((test) => !passedSince.has(test));
    for (const test of digest.passed) passedSince.add(test);
    if (place < keptRuns || path === current || hasLastPass || (await isCited(digest))) continue;
    await rm(path, { recursive: true, force: true });
  }
}
