import { type ModelCall, Phase, Source, type StepResult, type TestResult, Verdict } from '@qa-agent/proto';

export type TestVerdict = 'passed' | 'failed' | 'inconclusive';
export type StepVerdict = TestVerdict | 'skipped';
export type SourceName = 'exact' | 'memory' | 'planner';
export type PhaseName = 'setup' | 'main' | 'teardown';
/** Who did a step. `planner` is a model's work that taught nothing new, such as an attempt that did not pass. */
export type StepMode = 'exact' | 'replayed' | 'learned' | 'healed' | 'planner';

/** A test that reached no verdict must never read as a pass. */
export function testVerdict({ verdict }: { verdict: Verdict }): TestVerdict {
  if (verdict === Verdict.PASSED) return 'passed';
  return verdict === Verdict.FAILED ? 'failed' : 'inconclusive';
}

export function stepVerdict(step: StepResult): StepVerdict {
  return step.verdict === Verdict.VERDICT_UNSPECIFIED ? 'skipped' : testVerdict(step);
}

export function sourceName(source: Source): SourceName {
  if (source === Source.PLANNER) return 'planner';
  return source === Source.MEMORY ? 'memory' : 'exact';
}

export function phaseName(phase: Phase): PhaseName {
  if (phase === Phase.SETUP) return 'setup';
  return phase === Phase.TEARDOWN ? 'teardown' : 'main';
}

export function isHealedStep(step: StepResult): boolean {
  return step.verdict === Verdict.PASSED && step.healing !== undefined;
}

/** Only a test that passed keeps its new paths. */
export function isHealedTest(test: TestResult): boolean {
  return test.verdict === Verdict.PASSED && test.steps.some(isHealedStep);
}

export function isProblem({ verdict }: StepResult): boolean {
  return verdict === Verdict.FAILED || verdict === Verdict.INCONCLUSIVE;
}

/** The step that explains a test's verdict. None where the test passed, or stopped outside its steps. */
export function decidingStep(test: TestResult): StepResult | undefined {
  return test.steps.find((step) => isProblem(step) && step.verdict === test.verdict);
}

export function stepMode(step: StepResult): StepMode {
  if (isHealedStep(step)) return 'healed';
  if (step.learned && step.verdict === Verdict.PASSED) return 'learned';
  const sources = [...step.actions.map((action) => action.source), step.check?.source];
  if (sources.includes(Source.PLANNER) || step.modelCalls.length > 0) return 'planner';
  return sources.includes(Source.MEMORY) ? 'replayed' : 'exact';
}

/** Set for a flaky test: one that passed only on a retry. */
export function firstFailure(test: TestResult): TestResult | undefined {
  return test.verdict === Verdict.PASSED ? test.otherAttempts[0] : undefined;
}

/** Oldest first, with the one that gave the verdict. */
export function attemptsOf(test: TestResult): TestResult[] {
  return [...test.otherAttempts, test].sort((a, b) => a.startedAtMs - b.startedAtMs);
}

/** What a test cost includes its retries. */
export function modelCallsOf(test: TestResult): ModelCall[] {
  return attemptsOf(test).flatMap(({ steps }) => steps.flatMap((step) => step.modelCalls));
}
