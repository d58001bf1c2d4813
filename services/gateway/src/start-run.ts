import { create, type MessageInitShape } from '@bufbuild/protobuf';
import type { RunView } from '@qa-agent/api';
import type { Run } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import { RunRequestSchema } from '@qa-agent/proto';
import { hashOfJson } from '@qa-agent/text/digest';
import { refuse } from './http.ts';
import type { Parts } from './parts.ts';

const mostUnfinished = 100;

export function viewOf(run: Run, publicUrl: string): RunView {
  const { id, state, verdict, reason, counts, blocked, muted } = run;
  const { project, suite, build, gate, rerunOf } = run.request;
  const trigger = run.request.trial ? 'trial' : run.request.trigger;
  const url = `${publicUrl}/v1/projects/${project}/runs/${encodeURIComponent(id)}`;
  const times = { createdAt: run.createdAt.toISOString(), endedAt: run.endedAt?.toISOString() ?? null };
  return {
    id,
    project,
    suite,
    trigger,
    build,
    state,
    verdict,
    reason,
    counts,
    blocked,
    muted,
    gate,
    rerunOf,
    ...times,
    url,
    reportUrl: `${url}/report.html`,
  };
}

/** One run for each `occasion`, however often and wherever it is asked for: the run's id is made from it. */
export async function startRun(
  { runs, orchestrator, publicUrl }: Parts,
  occasion: string[],
  fields: MessageInitShape<typeof RunRequestSchema>,
): Promise<RunView> {
  const request = create(RunRequestSchema, fields);
  const { project, suite } = request;
  const hash = hashOfJson([project, suite, ...occasion]);
  const id = `${project}.${suite || 'run'}-${hash.slice(0, 16)}`;
  if (!(await runs.get(id)) && (await runs.unfinished(project)).length >= mostUnfinished)
    refuse(429, `the project has ${mostUnfinished} runs that have not ended`);
  if (await runs.add(id, request)) {
    // The run is stored, so if Temporal is away, housekeeping starts it later.
    await orchestrator
      .start(id, request)
      .catch((error: unknown) => log.warn({ run: id, error }, 'a run will start later'));
  }
  return viewOf((await runs.get(id)) ?? refuse(404, 'the run is gone'), publicUrl);
}
