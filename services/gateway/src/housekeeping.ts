import { Controls, closeStaleIncidents, removeOldPreviews } from '@qa-agent/database';
import type { Parts } from './parts.ts';
import { stopRun } from './run-controls.ts';

const settlingMs = 5000;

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
    if (!(await orchestrator.isRunning(id))) await runs.end(id, "the run's workflow was stopped before its end");
  }
}

export async function removeWhatIsOld({ runs, database }: Parts, days: number): Promise<void> {
  await runs.removeOlderThan(days);
  await removeOldPreviews(database, days);
  await closeStaleIncidents(database);
  for (const sql of [
    'delete from model_spend where day < current_date - 400',
    'delete from mutes where until < now()',
    "delete from holds where repeat = '' and ends_at < now()",
  ])
    await database.query(sql);
}
