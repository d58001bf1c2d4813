import { type RunResult, type StepResult, type TestResult, Verdict } from '@qa-agent/proto';
import type { Finding } from './finding.ts';

const leastHistory = 3;
const slowerTimes = 2;
const slowerByMs = 1000;

/** Steps on which a model or a miss spent the time say nothing about the app. */
function timedSteps({ tests }: RunResult): { key: string; test: TestResult; step: StepResult }[] {
  return tests.flatMap((test) =>
    test.steps
      .filter(({ verdict, modelCalls, healing }) => verdict === Verdict.PASSED && modelCalls.length === 0 && !healing)
      .map((step) => ({
        key: JSON.stringify([test.name, test.target, test.variant, step.location?.file, step.location?.line]),
        test,
        step,
      })),
  );
}

// A step's own time includes starting the page for the first one, which its actions' times do not.
const timeOf = ({ actions, durationMs }: StepResult): number =>
  actions.length > 0 ? actions.reduce((total, action) => total + action.durationMs, 0) : durationMs;

export function slowSteps(run: RunResult, earlier: RunResult[]): Finding[] {
  const history = new Map<string, number[]>();
  for (const { key, step } of earlier.flatMap(timedSteps))
    history.set(key, [...(history.get(key) ?? []), timeOf(step)]);
  return timedSteps(run).flatMap(({ key, test, step }): Finding[] => {
    const times = (history.get(key) ?? []).toSorted((a, b) => a - b);
    const [usualMs = 0, slowestMs = 0, nowMs] = [times[Math.floor(times.length / 2)], times.at(-1), timeOf(step)];
    if (times.length < leastHistory || nowMs < Math.max(usualMs * slowerTimes, slowestMs + slowerByMs)) return [];
    const message = `"${step.text}" took ${(nowMs / 1000).toFixed(1)} s; its median over ${times.length} earlier runs is ${(usualMs / 1000).toFixed(1)} s`;
    return [
      { area: 'performance', rule: 'slow-step', message, test: test.name, variant: test.variant, step: step.text },
    ];
  });
}
