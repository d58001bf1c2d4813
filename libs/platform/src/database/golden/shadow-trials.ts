import type { JsonValue } from '@bufbuild/protobuf';
import { type ShadowTrial, ShadowTrialSchema, toStoredJson } from '@qa-agent/proto';
import { type Queries, query } from '../database.ts';
import { stored } from '../store.ts';

const keptForEach = 2000;

export async function addShadowTrial(queries: Queries, project: string, trial: ShadowTrial): Promise<void> {
  const { id, experiment, atMs } = trial;
  await query(
    queries,
    'insert into shadow_trials values ($1, $2, $3, $4, $5) on conflict do nothing',
    ...[id, project, experiment, new Date(atMs), toStoredJson(ShadowTrialSchema, trial)],
  );
  await query(
    queries,
    `delete from shadow_trials where project = $1 and id in (
       select id from shadow_trials where project = $1 and experiment = $2 order by asked_at desc offset $3)`,
    ...[project, experiment, keptForEach],
  );
}

/** Newest first. */
export async function listShadowTrials(queries: Queries, project: string, experiment?: string): Promise<ShadowTrial[]> {
  const sql =
    'select trial from shadow_trials where project = $1 and experiment = coalesce($2, experiment) order by asked_at desc';
  const rows = await query<{ trial: JsonValue }>(queries, sql, project, experiment);
  return rows.map(({ trial }) => stored(ShadowTrialSchema, trial));
}
