// Sets the last pass of a test beside the steps that no longer pass.
import { create } from '@bufbuild/protobuf';
import { type LastPass, LastPassSchema, type StepResult, type TestResult } from '@qa-agent/proto';
import { isProblem } from './outcome.ts';

/** Its text may hold values of that run alone, and its line may have moved, so either will do. */
function counterpartOf(step: StepResult, steps: StepResult[], earlier: StepResult[]): number {
  const sameText = (one: StepResult): boolean => one.text === step.text && one.phase === step.phase;
  const turn = steps.filter(sameText).indexOf(step);
  const byText = earlier.filter(sameText)[turn];
  const at = steps.indexOf(step);
  const isAtSamePlace = earlier.length === steps.length && earlier[at]?.location?.line === step.location?.line;
  return byText ? earlier.indexOf(byText) : isAtSamePlace ? at : -1;
}

/** Answers with what it has attached, whose screenshots the caller must make reachable. */
export function attachLastPass({ steps }: TestResult, passed: TestResult, runId: string): LastPass[] {
  return steps.filter(isProblem).flatMap((step) => {
    const at = counterpartOf(step, steps, passed.steps);
    const then = passed.steps[at];
    if (!then) return [];
    const last = passed.steps
      .slice(0, at + 1)
      .flatMap(({ actions }) => actions)
      .at(-1);
    const next = passed.steps.slice(at + 1).flatMap(({ actions, check }) => [actions[0]?.before, check?.screen]);
    // An element that is missing now is best seen on the screen where it was still there.
    const moments = step.missReason ? [then.actions[0]?.before] : [then.check?.screen, ...next];
    const screen = [...moments, last?.before].find((one) => one?.screenshotKey);
    const { startedAtMs } = passed;
    step.lastPass = create(LastPassSchema, {
      runId,
      startedAtMs,
      screen,
      action: last?.description,
      effect: last?.effect,
    });
    return step.lastPass;
  });
}
