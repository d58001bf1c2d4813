import { create } from '@bufbuild/protobuf';
import { Phase, type TestResult, TestResultSchema, Verdict } from '@qa-agent/proto';
import { giveUp } from './outcome.ts';
import { messageOf, openScope, StepRunner } from './run-steps.ts';
import { type Host, type TestInput, TestRun } from './test-run.ts';

async function runPhases(run: TestRun): Promise<void> {
  const { host, input } = run;
  const { setup, steps, teardown, variables, target, secretNames } = input.test;
  const runner = new StepRunner(run, await openScope(run, [], [...setup, ...steps, ...teardown], new Map(), variables));
  // Not cancellable, or a lease granted a moment too late would never be released.
  const { leaseId } = await host.uninterrupted(() =>
    host.activities.acquire({ attemptId: input.attemptId, target, bundleKey: input.bundleKey, secretNames }),
  );
  run.leaseId = leaseId;
  try {
    const passed = await runner.runAll(steps, Phase.MAIN, await runner.runAll(setup, Phase.SETUP, true));
    for (const step of passed ? run.doubted : []) {
      giveUp(step, `${step.warnings.pop()}. No later check decides it, and no model is set to judge it`);
    }
    await host.uninterrupted(async () => {
      for (const step of teardown) await runner.runAll([step], Phase.TEARDOWN, true);
    });
  } finally {
    // A lease that cannot be released has lost its device already.
    await host.uninterrupted(() => host.activities.release(leaseId)).catch(() => undefined);
  }
}

function verdictOf({ results }: TestRun): Pick<TestResult, 'verdict' | 'reason'> {
  const problem = results.find(({ verdict }) => verdict === Verdict.FAILED || verdict === Verdict.INCONCLUSIVE);
  if (!problem) return { verdict: Verdict.PASSED, reason: '' };
  const reason = `${problem.reason} (at "${problem.text}")`;
  return problem.phase === Phase.TEARDOWN
    ? { verdict: Verdict.INCONCLUSIVE, reason: `in teardown, ${reason}` }
    : { verdict: problem.verdict, reason };
}

async function saveMemory(run: TestRun, result: TestResult): Promise<void> {
  for (const [skill, notebook] of run.notebooks) {
    try {
      const outcome = await run.host.uninterrupted(() => notebook.save());
      result.memorySaved ||= outcome === 'saved';
      // Tests that share a skill often learn it side by side, and one copy is enough.
      if (outcome === 'overtaken' && !skill)
        result.warnings.push('another run saved memory for this test first, and that was kept');
    } catch (error) {
      result.warnings.push(`memory was not saved: ${messageOf(error)}`);
    }
  }
}

/** Deterministic: all that it knows of the world comes through `host`. It never throws. */
export async function runTest(input: TestInput, host: Host): Promise<TestResult> {
  const { name, location, target, variant, tags, owner } = input.test;
  const run = new TestRun(input, host);
  const result = create(TestResultSchema, {
    name,
    location,
    target: target?.name,
    variant,
    tags,
    owner,
    startedAtMs: host.now(),
  });
  try {
    await runPhases(run);
    Object.assign(result, verdictOf(run));
  } catch (error) {
    result.verdict = Verdict.INCONCLUSIVE;
    result.reason = host.isCancellation(error) ? 'the run was interrupted' : messageOf(error);
  }
  result.steps = run.results;
  if (result.verdict === Verdict.PASSED && !input.frozen) await saveMemory(run, result);
  result.durationMs = host.now() - result.startedAtMs;
  return result;
}
