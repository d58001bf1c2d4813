import type { Run } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import { BundleSchema } from '@qa-agent/proto';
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

/** Runs some of a run's tests again, as they were then. Answers with nothing if there is none to run. */
export async function rerun(
  parts: Parts,
  { id, request, bundleKey }: Run,
  { positions, occasion, isByGate }: { positions: number[]; occasion: string[]; isByGate?: boolean },
): Promise<Awaited<ReturnType<typeof startRun>> | undefined> {
  if (positions.length === 0) return undefined;
  const bundle = await getMessage(parts.artifacts, BundleSchema, bundleKey).catch((error: Error) =>
    error.name === 'NoSuchKey' ? refuse(410, "the run's tests have expired") : Promise.reject(error),
  );
  // Only a person may ask again for a test that is not safe to run twice.
  bundle.tests = bundle.tests.filter(({ noRerun }, position) => positions.includes(position) && !(isByGate && noRerun));
  if (bundle.tests.length === 0) return undefined;
  return startRun(parts, ['rerun', id, ...occasion], {
    ...request,
    bundleKey: await putMessage(parts.artifacts, BundleSchema, bundle),
    trigger: 'rerun',
    rerunOf: id,
    gate: isByGate ? request.gate : '',
    deployment: undefined,
    // What was accepted was the app as it was then.
    accept: false,
  });
}
