// Stops a test with its page alive, so that a person can look at it and try steps.
import { type Step, type StepResult, Verdict } from '@qa-agent/proto';
import type { Resumption, Stop } from './debugger.ts';
import type { Scope, TestRun } from './test-run.ts';

/** Takes the latest steps out of the run, down to `length`. */
export function dropSteps(run: TestRun, length: number): void {
  for (const list of [run.results, run.steps, run.evidence.steps]) list.length = length;
}

/** Whatever a person does meanwhile is not in the evidence, so the test can no longer pass, or be replayed to confirm a bug. */
export async function stopAt(
  run: TestRun,
  scope: Scope,
  { at, step }: Pick<Stop, 'at' | 'step'>,
  take: (step: Step) => Promise<unknown>,
): Promise<Resumption> {
  const { length } = run.results;
  run.evidence.fault ??= 'the test was stopped for debugging, so this run proves nothing';
  run.input.test = { ...run.input.test, noRerun: true };
  const resumption = await run.host.debugger?.stop({
    at,
    step,
    leaseId: run.leaseId,
    variables: () => [...scope.variables.keys()],
    async attempt(tried: Step): Promise<StepResult> {
      await take(tried);
      const result = run.results.at(-1) as StepResult;
      dropSteps(run, length);
      return result;
    },
  });
  return resumption ?? 'go';
}

/** The step that kept a test from passing, where that showed only after its last step. */
export function lateProblem(run: TestRun): StepResult | undefined {
  if (!run.host.debugger || run.evidence.fault) return undefined;
  run.rule();
  return run.results.find(({ verdict }) => verdict !== Verdict.PASSED);
}
