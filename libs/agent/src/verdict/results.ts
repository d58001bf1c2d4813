// The only place where a verdict is written into a result.
import { create } from '@bufbuild/protobuf';
import {
  type Bug,
  GroundSchema,
  type StepResult,
  type Test,
  type TestResult,
  TestResultSchema,
  Verdict,
} from '@qa-agent/proto';
import type { Ruling, StepRuling } from './verdict.ts';

const noDetails = {
  expected: '',
  observed: '',
  screen: undefined,
  missReason: 0,
  modelFault: 0,
  plannerStopped: false,
};

/** A result with no verdict yet. */
export function newResult(test: Test, startedAtMs: number): TestResult {
  const { name, location, target, variant, row, repetition, tags, owner } = test;
  const identity = { name, location, target: target?.name, variant, row, repetition };
  const locale = target && variant.split(' ').includes(target.locale) ? target.locale : '';
  return create(TestResultSchema, {
    ...identity,
    locale,
    sourceLocale: target?.sourceLocale,
    tags,
    owner,
    startedAtMs,
  });
}

export function writeStepRuling(result: StepResult, { verdict, reason, details, grounds }: StepRuling): void {
  const written = grounds.map((ground) => create(GroundSchema, ground));
  Object.assign(result, noDetails, details, { verdict, reason, grounds: written });
}

export function writeRuling(result: TestResult, { verdict, reason }: Ruling): void {
  Object.assign(result, { verdict, reason });
}

/** The result with its verdict taken back, since something outside the test makes that worthless. */
export function withheld<Result extends { verdict: Verdict; reason: string }>(result: Result, reason: string): Result {
  return { ...result, verdict: Verdict.INCONCLUSIVE, reason };
}

/** The result of a test that has not run. */
export const undecided = (test: Test, reason: string): TestResult => withheld(newResult(test, 0), reason);

/** Nothing is expected of an exploration's step, so it passes by reaching the app, until a bug is confirmed at it. */
export function writeExploredStep(step: StepResult, bug?: Bug): void {
  const { title: reason = '', expected = '', observed = '' } = bug ?? {};
  const reached = step.actions.length > 0 ? Verdict.PASSED : Verdict.VERDICT_UNSPECIFIED;
  Object.assign(step, { verdict: bug ? Verdict.FAILED : reached, reason, expected, observed });
}

/** An exploration passes if it ends as planned, with no bug found. */
export function writeExploration(result: TestResult, fault: string | undefined): void {
  const { length } = result.bugs;
  const reason = length > 0 ? `it found ${length} bug${length === 1 ? '' : 's'}` : (fault ?? '');
  const verdict = length > 0 ? Verdict.FAILED : fault === undefined ? Verdict.PASSED : Verdict.INCONCLUSIVE;
  Object.assign(result, { verdict, reason });
}
