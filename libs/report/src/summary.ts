import type { ModelCall, RunResult } from '@qa-agent/proto';
import {
  firstFailure,
  isHealedTest,
  modelCallsOf,
  type SourceName,
  type StepVerdict,
  sourceName,
  type TestVerdict,
  testVerdict,
} from './outcome.ts';

export interface Usage {
  modelCalls: number;
  inputTokens: number;
  outputTokens: number;
  /** The cost of the calls whose prices are set. Undefined where none has a price. */
  costUsd: number | undefined;
}

export interface Summary extends Usage, Record<TestVerdict, number> {
  /** `skipped` where every test was skipped or left out on purpose. */
  verdict: StepVerdict;
  /** With the skipped ones. */
  tests: number;
  skipped: number;
  /** How many of the passed tests did so only on a retry. */
  flaky: number;
  /** How many of the passed tests were healed. */
  healed: number;
  actions: Record<SourceName, number>;
  /** From 0 to 1: memory / (memory + planner). Undefined with neither. */
  replayedShare: number | undefined;
  durationMs: number;
}

export function usageOf(calls: readonly ModelCall[]): Usage {
  const usage: Usage = { modelCalls: calls.length, inputTokens: 0, outputTokens: 0, costUsd: undefined };
  for (const call of calls) {
    usage.inputTokens += call.inputTokens;
    usage.outputTokens += call.outputTokens;
    if (call.costUsd !== undefined) usage.costUsd = (usage.costUsd ?? 0) + call.costUsd;
  }
  return usage;
}

function overallVerdict({ passed, failed, inconclusive }: Record<TestVerdict, number>): TestVerdict {
  if (failed > 0) return 'failed';
  // A run in which nothing ran proves nothing.
  return inconclusive > 0 || passed === 0 ? 'inconclusive' : 'passed';
}

export function summarize(run: RunResult): Summary {
  const verdicts = { passed: 0, failed: 0, inconclusive: 0 };
  for (const test of run.tests) verdicts[testVerdict(test)] += 1;
  const steps = run.tests.flatMap((test) => test.steps);
  const actions = { exact: 0, memory: 0, planner: 0 };
  for (const action of steps.flatMap((step) => step.actions)) actions[sourceName(action.source)] += 1;
  const replayable = actions.memory + actions.planner;
  return {
    verdict: run.tests.length === 0 && run.skipped.length + run.leftOut > 0 ? 'skipped' : overallVerdict(verdicts),
    tests: run.tests.length + run.skipped.length,
    ...verdicts,
    skipped: run.skipped.length,
    flaky: run.tests.filter(firstFailure).length,
    healed: run.tests.filter(isHealedTest).length,
    ...usageOf(run.tests.flatMap(modelCallsOf)),
    actions,
    replayedShare: replayable > 0 ? actions.memory / replayable : undefined,
    durationMs: Math.round(run.durationMs),
  };
}

export function exitCode(run: RunResult): 0 | 1 | 3 {
  return ({ passed: 0, skipped: 0, failed: 1, inconclusive: 3 } as const)[summarize(run).verdict];
}
