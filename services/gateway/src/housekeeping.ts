import { Controls, upgradeBehind } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import type { Parts } from './parts.ts';
import { stopRun } from './run-controls.ts';

const settlingMs = 5000;

/** Accounts and locks go with their lease. Answers false while a test still needs its device for its teardown. */
async function revokeLeases({ pool, orchestrator }: Parts, runId: string): Promise<boolean> {
  const context = { signal: new AbortController().signal };
  const { devices } = await pool.listDevices({}, context);
  let areAllRevoked = true;
  for (const { holder } of devices.filter(({ holder }) => holder.startsWith(`${runId}/`))) {
    if (await orchestrator.isRunning(holder)) areAllRevoked = false;
    else await pool.revoke({ holder }, context);
  }
  return areAllRevoked;
}

/** Ends a run whose workflow is gone. Temporal has told its tests to stop. */
async function endOrphan(parts: Parts, id: string): Promise<void> {
  const isOver = await revokeLeases(parts, id).catch((error: unknown) => {
    log.warn({ run: id, error }, 'leases were not revoked, and will expire');
    return true;
  });
  if (!isOver) return;
  const upgrade = upgradeBehind(await parts.orchestrator.failureOf(id));
  await parts.runs.abandon(id, upgrade ?? "the run's workflow was stopped before its end");
}

/** Starts the runs that Temporal missed, stops those that should, and ends those whose workflow is gone. */
export async function reconcileRuns(parts: Parts): Promise<void> {
  const { runs, orchestrator, database } = parts;
  for (const { id, request, state, stopReason, createdAt } of await runs.unfinished()) {
    if (Date.now() - createdAt.getTime() < settlingMs) continue;
    const hold =
      request.trigger === 'schedule' && (await new Controls(database, request.project).holdOn(request.suite));
    const reason =
      stopReason || (hold && `it was stopped for a ${hold.kind === 'pause' ? 'pause' : 'maintenance window'}`);
    if (reason) await stopRun(parts, id, reason);
    else if (state === 'queued') await orchestrator.start(id, request);
    if (!(await orchestrator.isRunning(id))) await endOrphan(parts, id);
  }
}
