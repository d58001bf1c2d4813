import { create } from '@bufbuild/protobuf';
import { RunResultSchema, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { slowSteps } from './performance.ts';

const runOf = (durationMs, extra = {}) =>
  create(RunResultSchema, {
    tests: [
      { name: 'Pay', steps: [{ text: 'tap: Pay', verdict: Verdict.PASSED, actions: [{ durationMs }], ...extra }] },
    ],
  });
const history = [200, 300, 900].map((ms) => runOf(ms));

test('a step is slow only when it is far outside its own history', () => {
  expect(slowSteps(runOf(4000), history).map(({ message }) => message)).toEqual([
    '"tap: Pay" took 4.0 s; its median over 3 earlier runs is 0.3 s',
  ]);
  expect(slowSteps(runOf(1500), history)).toEqual([]);
  expect(slowSteps(runOf(4000), history.slice(1))).toEqual([]);
  expect(slowSteps(runOf(4000, { modelCalls: [{}] }), history)).toEqual([]);
});
