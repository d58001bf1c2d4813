import { create } from '@bufbuild/protobuf';
import { Phase, TestResultSchema, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { tryFault } from './trial.ts';

const fault = { kind: 'lost-write', text: '', step: 1, advice: '', subjects: ['Milk'], begin: () => ({}) };
const checks = ['', '', '"Milk" is shown', '"3 items" is shown', ''];

/** Each replay is the step at which it stops, or -1. The last step is teardown. */
async function outcomeOf(stops: number[], { struckAt = 1 as number | null, shows = true } = {}) {
  const replay = async (planted) => {
    const stop = stops.shift();
    const steps = checks.map((expected, at) => ({
      expected,
      phase: at === 4 ? Phase.TEARDOWN : Phase.MAIN,
      verdict: at === stop ? Verdict.FAILED : Verdict.PASSED,
    }));
    const result = create(TestResultSchema, {
      steps,
      verdict: stop === -1 ? Verdict.PASSED : Verdict.FAILED,
      reason: 'why',
    });
    return { result, unique: 'u1', struckAt: (planted && struckAt) ?? undefined, tree: async () => undefined };
  };
  const { finding, breakage } = await tryFault({ ...fault, shows: () => shows }, replay);
  expect(stops).toEqual([]);
  return breakage ? `${finding.outcome}, and broken` : finding.outcome;
}

test.each([
  ['passes', [-1, -1], 'unnoticed'],
  ['trips only its teardown', [4, -1], 'unnoticed'],
  ['stops at a check of the value', [2, -1], 'caught'],
  ['stops at another check twice', [3, -1, 3, -1], 'caught'],
  ['stops at another check once', [3, -1, -1, -1], 'undecided'],
  ['stops before the fault', [0, -1], 'undecided'],
  ['stops there with no fault too', [2, 2, 2], 'undecided, and broken'],
  ['stops at another check, and never passes again', [3, 0, 0], 'undecided, and broken'],
  ['passes, and leaves data that its next run clears', [-1, 3, -1], 'unnoticed'],
])('a test that %s', async (_, stops, outcome) => {
  expect(await outcomeOf(stops)).toBe(outcome);
});

test('a fault that was never put in, or never shown, counts for nothing', async () => {
  expect(await outcomeOf([2, -1], { struckAt: null })).toBe('undecided');
  expect(await outcomeOf([-1, -1], { struckAt: null })).toBe('undecided');
  expect(await outcomeOf([-1, -1], { shows: false })).toBe('harmless');
});
