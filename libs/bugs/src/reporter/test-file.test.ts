import { create } from '@bufbuild/protobuf';
import { ActionKind, Phase, StepResultSchema, SuspectSchema, TestSchema, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { writeTestFile } from './test-file.ts';

const location = { file: 'a.qa.yaml', line: 2, column: 3 };
const written = { do: 'Pay', 'expect-error': '503' };
const tap = (label, status) => ({
  action: { kind: ActionKind.TAP, element: { label } },
  effect: { sent: [{ operation: 'POST /x', status }] },
});

function stepsAfter(actions) {
  const body = { case: 'goal', value: { sentence: 'Pay' } };
  const paying = create(TestSchema, {
    steps: [{ location, source: JSON.stringify(written), expectedError: 503, body }],
  });
  const result = create(StepResultSchema, { location, phase: Phase.MAIN, verdict: Verdict.PASSED, actions });
  return parse(writeTestFile(paying, [result], create(SuspectSchema), 'u1'), { schema: 'failsafe' }).steps;
}

test("a goal's expect-error moves to the action that met it", () => {
  expect(stepsAfter([tap('Next', 200), tap('Pay', 503)])).toEqual([
    { tap: 'Next' },
    { tap: 'Pay', 'expect-error': '503' },
  ]);
});

test('a goal whose error never came stays as it was written', () => {
  expect(stepsAfter([tap('Pay', 200)])).toEqual([written]);
});
