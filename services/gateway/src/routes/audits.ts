import { auditRun } from '@qa-agent/analysis/audit';
import { encode } from '@qa-agent/api';
import type { Run } from '@qa-agent/platform/database';
import { type RunAudit, RunAuditSchema } from '@qa-agent/proto';
import pLimit from 'p-limit';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { findRun } from './runs.ts';

const mostEarlierRuns = 10;
const mostRunsSearched = 200;
const mostKept = 20;
const mostWaiting = 4;

export function addAuditRoutes(serve: Serve, parts: Parts): void {
  const { runs } = parts;
  // An audit decodes every screenshot of its run, so they take turns, and the latest are kept.
  const inTurn = pLimit(1);
  const kept = new Map<string, Promise<RunAudit>>();

  async function audit(run: Run): Promise<RunAudit> {
    const { project, suite } = run.request;
    const artifacts = parts.artifacts.of(project);
    const before = await runs.list(project, { before: run.id, limit: mostRunsSearched });
    const alike = before.filter(({ state, request }) => state === 'ended' && request.suite === suite);
    const earlier = await Promise.all(alike.slice(0, mostEarlierRuns).map((one) => runs.result(one)));
    return auditRun(
      { run: await runs.result(run), artifacts },
      earlier.map((one) => ({ run: one, artifacts })),
    );
  }

  function auditOnce(run: Run): Promise<RunAudit> {
    const known = kept.get(run.id);
    if (known) return known;
    if (inTurn.pendingCount >= mostWaiting) refuse(429, 'other runs are being audited; try again shortly');
    const started = inTurn(audit, run);
    kept.set(run.id, started);
    started.catch(() => kept.delete(run.id));
    for (const id of [...kept.keys()].slice(0, -mostKept)) kept.delete(id);
    return started;
  }

  serve('GET runs/{run}/audit', async ({ params }) => {
    const run = await findRun(parts, params);
    if (run.state !== 'ended') refuse(409, 'the run has not ended');
    return encode(RunAuditSchema, await auditOnce(run));
  });
}
