import { Phase, type StepResult } from '@qa-agent/proto';
import { settle } from './closing.ts';
import { openScope, StepRunner } from './steps/run-steps.ts';
import { type Host, type TestInput, TestRun } from './test-run.ts';

/**
 * Runs a test's steps on a device that is already where they start, as if `finishedSteps` had led there.
 * Nothing is remembered and no bug is pursued, so that the agent can be measured one step at a time.
 */
export async function runAlone(input: TestInput, host: Host, finishedSteps: string[]): Promise<StepResult[]> {
  const { attemptId, bundleKey, test } = input;
  const run = new TestRun(input, host);
  run.hasOpened = true;
  run.earlierSteps = finishedSteps;
  const runner = new StepRunner(run, await openScope(run, [], test.steps, new Map(), test.variables));
  const { leaseId } = await host.activities.acquire({
    attemptId,
    target: test.target,
    bundleKey,
    secretNames: test.secretNames,
  });
  run.leaseId = leaseId;
  try {
    await runner.runAll(test.steps, Phase.MAIN, true);
    await settle(run);
  } finally {
    await host.uninterrupted(() => host.activities.release(leaseId));
  }
  run.rule();
  return run.results;
}
