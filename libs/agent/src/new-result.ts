import { create } from '@bufbuild/protobuf';
import { type Test, type TestResult, TestResultSchema } from '@qa-agent/proto';

/** A result with no verdict yet. */
export function newResult({ name, location, target, variant, tags, owner }: Test, startedAtMs: number): TestResult {
  return create(TestResultSchema, { name, location, target: target?.name, variant, tags, owner, startedAtMs });
}
