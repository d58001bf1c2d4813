import { create } from '@bufbuild/protobuf';
import { type Exploration, MemoryKeySchema, Phase, type TestResult } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import { filingWarnings } from '../bugs/pursue.ts';
import { addLentVariables } from '../lent-variables.ts';
import { Notebook } from '../notebook.ts';
import { messageOf, openScope, StepRunner } from '../steps/run-steps.ts';
import { type Host, type TestInput, TestRun } from '../test-run.ts';
import { newResult, writeExploration, writeExploredStep } from '../verdict/results.ts';
import { Atlas } from './atlas.ts';
import { confirm } from './confirm.ts';
import { hold } from './exact-step.ts';
import { Findings } from './findings.ts';
import { Frontier } from './frontier.ts';
import { Guide } from './guide.ts';
import { type Expedition, Roam } from './roam.ts';
import { BudgetSpent, Walker } from './walker.ts';
import { Wear } from './wear.ts';

const mostDevices = 5;
// A workflow's history has to hold them all.
const mostActions = 1000;

/** Answers whether nothing is left to try. */
async function onFreshDevice(expedition: Expedition, turn: number, endsAtMs: number): Promise<boolean> {
  const { run, atlas } = expedition;
  const { host, input } = run;
  const { setup, teardown, variables, secretNames, target } = input.test;
  const scope = await openScope(run, [], [...setup, ...teardown], new Map(), variables);
  const runner = new StepRunner(run, scope);
  const attemptId = turn === 0 ? input.attemptId : `${input.attemptId}/device-${turn}`;
  const request = { attemptId, target, bundleKey: input.bundleKey, secretNames };
  const { leaseId, variables: lent } = await host.uninterrupted(() => host.activities.acquire(request));
  Object.assign(run, { leaseId, hasOpened: false });
  addLentVariables(scope, lent);
  try {
    if (!(await runner.runAll(setup, Phase.SETUP, true)))
      throw new Error(`the setup did not pass: ${run.results.findLast(({ reason }) => reason)?.reason}`);
    run.hasOpened = true;
    return await new Roam(expedition, new Walker(run, scope, atlas.map, endsAtMs)).untilDone();
  } finally {
    await host.uninterrupted(async () => {
      for (const step of teardown) await runner.runAll([step], Phase.TEARDOWN, true);
      await host.activities.release(leaseId).catch(() => undefined);
    });
  }
}

async function roam(expedition: Expedition, endsAtMs: number): Promise<string> {
  try {
    for (let turn = 0; turn < mostDevices; turn++)
      if (await onFreshDevice(expedition, turn, endsAtMs)) return 'nothing is left to try';
    return `it lost its way on ${mostDevices} devices`;
  } catch (error) {
    if (error instanceof BudgetSpent) return error.message;
    throw error;
  }
}

async function confirmAll({ run, atlas, guide, findings }: Expedition, result: TestResult): Promise<void> {
  let isInterrupted = false;
  for (const [position, finding] of findings.all.entries()) {
    let why = run.input.test.noRerun
      ? 'the setup has `rerun: false`, so it was not replayed'
      : 'a replay did not show it again';
    const bug =
      run.input.test.noRerun || isInterrupted
        ? undefined
        : await confirm(run, finding, position, guide.heldMethods.map(hold)).catch((error: unknown) => {
            isInterrupted = run.host.isCancellation(error);
            why = `it could not be replayed: ${messageOf(error)}`;
          });
    if (!bug) {
      atlas.remark(
        'doubts',
        finding.screen,
        literal(finding.suspect.title),
        isInterrupted ? 'the run was interrupted' : why,
      );
      continue;
    }
    result.bugs.push(bug);
    atlas.map.screens[finding.screen]?.bugIds.push(bug.id);
    if (finding.shownAt) writeExploredStep(finding.shownAt, bug);
    result.warnings.push(...filingWarnings(bug));
  }
}

/** Deterministic, like `runTest`, and never throws. It passes if it ends with no bug found. */
export async function explore(input: TestInput, host: Host, asked: Exploration): Promise<TestResult> {
  const { name, target, variant } = input.test;
  const run = new TestRun(input, host);
  const key = create(MemoryKeySchema, { test: asked.after || name, target: target?.name, variant });
  run.notebooks.set('', new Notebook(key, [...input.test.setup, ...input.test.teardown], host.activities));
  const atlas = new Atlas({ ...asked, actions: Math.min(asked.actions, mostActions) });
  const expedition = {
    run,
    atlas,
    frontier: new Frontier(),
    wear: new Wear(atlas),
    guide: new Guide(asked),
    findings: new Findings(),
  };
  const result = newResult(input.test, host.now());
  let fault: string | undefined;
  try {
    atlas.map.ending = await roam(expedition, host.now() + (asked.timeMs || Infinity));
  } catch (error) {
    atlas.map.ending = host.isCancellation(error) ? 'the run was interrupted' : messageOf(error);
    fault = atlas.map.ending;
  }
  await confirmAll(expedition, result);
  writeExploration(result, fault);
  if (asked.brief && !expedition.guide.hasModel)
    result.warnings.push('the brief was not followed, because no model is set to read it');
  return Object.assign(result, {
    steps: run.results,
    exploration: atlas.map,
    durationMs: host.now() - result.startedAtMs,
  });
}
