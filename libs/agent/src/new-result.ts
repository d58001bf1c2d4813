import { create } from '@bufbuild/protobuf';
import { type Test, type TestResult, TestResultSchema, Verdict } from '@qa-agent/proto';

/** A result with no verdict yet. */
export function newResult({ name, location, target, variant, tags, owner }: Test, startedAtMs: number): TestResult {
  return create(TestResultSchema, { name, location, target: target?.name, variant, tags, owner, startedAtMs });
}

/** The result of a test that has not run. */
export function undecided(test: Test, reason: string): TestResult {
  return { ...newResult(test, 0), verdict: Verdict.INCONCLUSIVE, reason };
}
