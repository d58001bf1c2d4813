// Reads each ended run once, and keeps what the console lists and sums, so that no page has to read results.
import { create } from '@bufbuild/protobuf';
import { isFlakyPass } from '@qa-agent/api';
import { Digests, FormerTests, type Run, type TestDigest } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import { type Heal, HealSchema, RunResultSchema, TestOutcomeSchema, type TestResult, Verdict } from '@qa-agent/proto';
import { caseOf, summarize } from '@qa-agent/report';
import { hashOfJson } from '@qa-agent/text/digest';
import type { Parts } from '../parts.ts';

const turnMs = 2000;
const longestText = 500;

const shortened = (text: string): string => text.slice(0, longestText).replace(/\p{Surrogate}/gu, '');
const idOf = (...parts: unknown[]): string => hashOfJson(parts, 24);

/** Equal for every heal of one step's memory. */
export function stepKeyOf(heal: Pick<Heal, 'test' | 'skill' | 'target' | 'variant' | 'step' | 'healing'>): string {
  const { test, skill, target, variant, step, healing } = heal;
  const { step: written = step, via, occurrence, onlyFor } = healing?.replaced ?? {};
  return idOf(skill ? '' : test, skill, target, variant, written, via, occurrence, onlyFor);
}

/** Only a test that passed keeps its new paths. */
export function healsOf(run: Run, position: number, result: TestResult): TestDigest['heals'] {
  const heals: TestDigest['heals'] = [];
  const { name: test, target, variant } = result;
  for (const { text: step, skills, healing } of result.verdict === Verdict.PASSED ? result.steps : []) {
    if (!healing) continue;
    const skill = skills.at(-1) ?? '';
    const stepKey = stepKeyOf({ test, skill, target, variant, step, healing });
    const id = idOf(stepKey, healing.before, healing.after);
    const fields = { id, runId: run.id, position, test, skill, target, variant, step, healing };
    const heal = create(HealSchema, { ...fields, atMs: run.createdAt.getTime() });
    heals.push({ stepKey, heal });
  }
  return heals;
}

function digestOf(run: Run, position: number, test: TestResult): TestDigest {
  const summary = summarize(create(RunResultSchema, { tests: [test] }));
  const { verdict, passed, failed, inconclusive, healed, actions, modelCalls, costUsd = 0 } = summary;
  const { target, variant, durationMs } = test;
  const outcome = create(TestOutcomeSchema, {
    ...{ runId: run.id, position, target, variant, verdict, modelCalls, durationMs },
    reason: shortened(test.reason),
    detail: shortened(caseOf(test)),
    healed: healed > 0,
    flaky: isFlakyPass(test, run.request),
    atMs: run.createdAt.getTime(),
  });
  const tally = {
    ...{ passed, failed, inconclusive, healed, modelCalls, costUsd },
    memoryActions: actions.memory,
    plannerActions: actions.planner,
    tokens: summary.inputTokens + summary.outputTokens,
  };
  // A trial or an exploration is no result, but its model calls were paid for.
  const uncounted = { passed: 0, failed: 0, inconclusive: 0, healed: 0, memoryActions: 0, plannerActions: 0 };
  if (run.request.trial || test.exploration)
    return { name: test.name, outcome: undefined, tally: { ...tally, ...uncounted }, heals: [] };
  return { name: test.name, outcome, tally, heals: healsOf(run, position, test) };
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
  const renamed = await new FormerTests(database, run.request.project).renamedSince(run.createdAt);
  await new Digests(database).add(
    run,
    tests.map((test, position) => digestOf(run, position, { ...test, name: renamed.get(test.name) ?? test.name })),
  );
}

/** Newest first, so that today's runs show while those from before an upgrade are caught up with. */
export async function digestRuns(parts: Parts): Promise<void> {
  for (const untilMs = Date.now() + turnMs; Date.now() < untilMs; ) {
    const next = await new Digests(parts.database).nextRun();
    if (!next) return;
    await digestRun(parts, next);
  }
}
