import { create } from '@bufbuild/protobuf';
import { type Test, type TestResult, TestResultSchema, Verdict } from '@qa-agent/proto';

/** The result of a test that has not run. */
export function undecided({ name, location, target, variant, tags, owner }: Test, reason: string): TestResult {
  const verdict = Verdict.INCONCLUSIVE;
  return create(TestResultSchema, { name, location, target: target?.name, variant, tags, owner, reason, verdict });
}
