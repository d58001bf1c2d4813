// Reads each ended run once, and keeps what the console lists and sums, so that no page has to read results.
import { create, toJsonString } from '@bufbuild/protobuf';
import type { Queries, Run } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import { HealSchema, RunResultSchema, TestOutcomeSchema, type TestResult, Verdict } from '@qa-agent/proto';
import { summarize } from '@qa-agent/report';
import { sha256 } from '../access.ts';
import type { Parts } from '../parts.ts';

export const tallyColumns = [
  'passed',
  'failed',
  'inconclusive',
  'healed',
  'memory_actions',
  'planner_actions',
  'model_calls',
  'tokens',
  'cost_usd',
];
const undigested = "select id from runs where state = 'ended' and not digested order by created_at desc limit 1";
const turnMs = 2000;
const longestText = 500;

/** An index cannot hold a longer one. */
export const nameKey = (name: string): string => name.slice(0, longestText);
const idOf = (...parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, 24);

/** Only a test that passed keeps its new paths. */
async function addHeals({ query }: Queries, run: Run, position: number, result: TestResult): Promise<void> {
  const { name: test, target, variant } = result;
  for (const { text: step, skills, healing } of result.verdict === Verdict.PASSED ? result.steps : []) {
    if (!healing) continue;
    const skill = skills.at(-1) ?? '';
    const { step: written = step, via, occurrence, onlyFor } = healing.replaced ?? {};
    const stepKey = idOf(skill ? '' : test, skill, target, variant, written, via, occurrence, onlyFor);
    const id = idOf(stepKey, healing.before, healing.after);
    const fields = { id, runId: run.id, position, test, skill, target, variant, step, healing };
    const heal = toJsonString(HealSchema, create(HealSchema, { ...fields, atMs: run.createdAt.getTime() }));
    await query(
      `insert into heals (project, id, step_key, heal, at) values ($1, $2, $3, $4, $5)
       on conflict (project, id) do update set heal = $4, at = $5 where heals.at <= $5`,
      ...[run.request.project, id, stepKey, heal, run.createdAt],
    );
    // A rejected heal can come back once the old way has worked again. It is then in use, and must not read as rejected.
    await query(
      `update heals set decision = 'open', ruling = null
       where project = $1 and id = $2 and decision = 'rejected' and ruled_at < $3`,
      ...[run.request.project, id, run.createdAt],
    );
  }
}

async function addOutcome({ query }: Queries, run: Run, position: number, test: TestResult): Promise<void> {
  const summary = summarize(create(RunResultSchema, { tests: [test] }));
  const { verdict, passed, failed, inconclusive, healed, actions, modelCalls, costUsd = 0 } = summary;
  const { target, variant, durationMs } = test;
  const outcome = create(TestOutcomeSchema, {
    ...{ runId: run.id, position, target, variant, verdict, modelCalls, durationMs },
    reason: test.reason.slice(0, longestText).replace(/\p{Surrogate}/gu, ''),
    healed: healed > 0,
    atMs: run.createdAt.getTime(),
  });
  const [project, name] = [run.request.project, nameKey(test.name)];
  await query(
    'insert into test_outcomes values ($1, $2, $3, $4, $5, $6, $7)',
    ...[run.id, position, project, name, verdict, run.createdAt, toJsonString(TestOutcomeSchema, outcome)],
  );
  const sums = tallyColumns.map((column) => `${column} = test_days.${column} + excluded.${column}`);
  await query(
    `insert into test_days values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
     on conflict (project, day, name) do update set ${sums.join(', ')}`,
    ...[project, run.createdAt.toISOString().slice(0, 10), name, passed, failed, inconclusive, healed],
    ...[actions.memory, actions.planner, modelCalls, summary.inputTokens + summary.outputTokens, costUsd],
  );
}

async function digestRun({ database, runs }: Parts, id: string): Promise<void> {
  const run = await runs.get(id);
  if (!run) return;
  const { tests } = await runs.result(run).catch((error: Error) => {
    if (error.name === 'Unavailable') throw error;
    // One result that cannot be read must not hold up all the others.
    log.error({ error, run: id }, "a run is left out of the console's figures");
    return { tests: [] };
  });
  // One at a time, since two runs would take the rows of their days in different orders.
  await database.exclusively('digest', async (queries) => {
    const claimed = await queries.query(
      'update runs set digested = true, digest_suite = $2, digest_build = $3 where id = $1 and not digested returning 1',
      ...[id, run.request.suite, run.request.build.slice(0, longestText)],
    );
    for (const [position, test] of claimed.length > 0 ? tests.entries() : []) {
      await addOutcome(queries, run, position, test);
      await addHeals(queries, run, position, test);
    }
  });
}

/** Newest first, so that today's runs show while those from before an upgrade are caught up with. */
export async function digestRuns(parts: Parts): Promise<void> {
  for (const untilMs = Date.now() + turnMs; Date.now() < untilMs; ) {
    const [next] = await parts.database.query<{ id: string }>(undigested);
    if (!next) return;
    await digestRun(parts, next.id);
  }
}
