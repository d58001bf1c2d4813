import type { RunView } from '@qa-agent/api';
import type { Run } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import { BundleSchema, type Test } from '@qa-agent/proto';
import { getMessage, putMessage } from '@qa-agent/storage/artifacts';
import { refuse } from './http.ts';
import type { Parts } from './parts.ts';
import { startRun } from './start-run.ts';

/** If Temporal is away, housekeeping asks again. */
export async function stopRun({ runs, orchestrator }: Parts, id: string, reason: string): Promise<void> {
  await runs.noteStop(id, reason);
  try {
    if (!(await orchestrator.cancel(id))) await runs.end(id, reason);
  } catch (error) {
    log.warn({ run: id, error }, 'a run will stop later');
  }
}

/** Stores those of a run's tests that are wanted, as they were then. Answers with no key if there is none. */
async function bundleOf(
  parts: Parts,
  { bundleKey, request }: Run,
  isWanted: (test: Test, position: number) => boolean,
): Promise<string | undefined> {
  const artifacts = parts.artifacts.of(request.project);
  const bundle = await getMessage(artifacts, BundleSchema, bundleKey).catch((error: Error) =>
    error.name === 'NoSuchKey' ? refuse(410, "the run's tests have expired") : Promise.reject(error),
  );
  bundle.tests = bundle.tests.filter(isWanted);
  return bundle.tests.length > 0 ? putMessage(artifacts, BundleSchema, bundle) : undefined;
}

/** Runs some of a run's tests again, as they were then. Answers with nothing if there is none to run. */
export async function rerun(
  parts: Parts,
  run: Run,
  { positions, occasion, isByGate }: { positions: number[]; occasion: string[]; isByGate?: boolean },
): Promise<RunView | undefined> {
  if (positions.length === 0) return undefined;
  // Only a person may ask again for a test that is not safe to run twice.
  const bundleKey = await bundleOf(parts, run, ({ noRerun }, at) => positions.includes(at) && !(isByGate && noRerun));
  if (!bundleKey) return undefined;
  return startRun(parts, ['rerun', run.id, ...occasion], {
    ...run.request,
    bundleKey,
    trigger: 'rerun',
    rerunOf: run.id,
    gate: isByGate ? run.request.gate : '',
    deployment: undefined,
    // What was accepted was the app as it was then.
    accept: false,
  });
}

/** Runs one of a run's tests as `run --accept` does. It is no rerun, whose pass would make the test look flaky. */
export async function acceptChange(parts: Parts, run: Run, position: number, occasion: string): Promise<RunView> {
  const bundleKey = await bundleOf(parts, run, (_, at) => at === position);
  return startRun(parts, ['accept', run.id, String(position), occasion], {
    ...run.request,
    bundleKey: bundleKey ?? refuse(404, 'the run has no test at this position'),
    trigger: 'accept',
    rerunOf: '',
    gate: '',
    deployment: undefined,
    frozen: false,
    accept: true,
  });
}
