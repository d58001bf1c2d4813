// Reads runs from their folders as attempts at tests.
import { dirname } from 'node:path';
import type { Attempt } from '@qa-agent/analysis/triage';
import { type Bundle, BundleSchema, type RunResult } from '@qa-agent/proto';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import { readRun, runsIn } from '../stored-run.ts';

export interface StoredRun {
  run: RunResult;
  artifacts: ArtifactStore;
  bundle: Bundle | undefined;
  attempts: Attempt[];
}

const mostEarlierRuns = 100;

export async function readAttempts(runFolder: string): Promise<StoredRun> {
  const { run, artifacts } = await readRun(runFolder);
  const bundle = await getMessage(artifacts, BundleSchema, run.bundleKey).catch(() => undefined);
  const attempts = run.tests.map((test, position) => {
    const build = bundle?.tests[position]?.target?.build || test.bugs[0]?.sighting?.build || '';
    return { runId: run.id, position, build, test, artifacts };
  });
  return { run, artifacts, bundle, attempts };
}

/** From the runs that lie beside it, oldest first. A folder that cannot be read is no part of the history. */
export async function attemptsBefore(runFolder: string, { startedAtMs }: RunResult): Promise<Attempt[]> {
  const all = await runsIn(dirname(runFolder));
  const own = all.indexOf(runFolder);
  // Names sort by the second, so a run of the same second may come after it.
  const near = own < 0 ? all.slice(-mostEarlierRuns) : all.slice(Math.max(0, own - mostEarlierRuns), own + 10);
  const read = (await Promise.allSettled(near.map(readAttempts))).flatMap((one) =>
    one.status === 'fulfilled' ? one.value : [],
  );
  return read
    .filter(({ run }) => run.startedAtMs < startedAtMs)
    .sort((a, b) => a.run.startedAtMs - b.run.startedAtMs)
    .flatMap(({ attempts }) => attempts);
}
