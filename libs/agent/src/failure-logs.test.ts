import { create } from '@bufbuild/protobuf';
import { LogsSchema, StepResultSchema, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { attachLogs } from './failure-logs.ts';

test('a test that fails before any action shows what its first page logged', () => {
  const verdicts = [Verdict.PASSED, Verdict.FAILED, Verdict.VERDICT_UNSPECIFIED];
  const steps = verdicts.map((verdict) => create(StepResultSchema, { verdict }));
  attachLogs(steps, create(LogsSchema, { calls: [{ status: 500 }], console: [{ text: 'no data' }] }));
  expect(steps.map(({ requests, console }) => requests.length + console.length)).toEqual([0, 2, 0]);
});
