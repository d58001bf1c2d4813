import type { Parts } from './parts.ts';

const settlingMs = 5000;

/** Starts the runs that Temporal missed, and ends those whose workflow is gone, such as by being terminated. */
export async function reconcileRuns({ runs, orchestrator }: Parts): Promise<void> {
  for (const { id, request, state, createdAt } of await runs.unfinished()) {
    if (Date.now() - createdAt.getTime() < settlingMs) continue;
    if (state === 'queued') await orchestrator.start(id, request);
    if (!(await orchestrator.isRunning(id))) await runs.end(id, "the run's workflow was stopped before its end");
  }
}
