import { create } from '@bufbuild/protobuf';
import { TestResultSchema, TestSchema, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { withRetries } from './retries.ts';

const outcomes = {
  pass: { verdict: Verdict.PASSED },
  fail: { verdict: Verdict.FAILED },
  unsure: { verdict: Verdict.INCONCLUSIVE },
  bug: { verdict: Verdict.FAILED, bugs: [{ id: 'b' }] },
  unreported: { verdict: Verdict.FAILED },
  cancelled: { verdict: Verdict.INCONCLUSIVE },
};

async function tried(script, fields = {}) {
  const inputs = [];
  const input = { attemptId: 'a', unique: 'u09af00ff', test: create(TestSchema, { retries: 2, ...fields }) };
  const host = { report: () => undefined, isCancellation: (error) => error === 'cancelled' };
  const result = await withRetries(input, host, async (own, watched, barRetry) => {
    const reason = script.split(' ')[inputs.push(own) - 1];
    if (reason === 'unreported') barRetry();
    watched.isCancellation(reason);
    return create(TestResultSchema, { ...outcomes[reason], reason });
  });
  return { inputs, told: [result, ...result.otherAttempts].map(({ reason }) => reason).join(' ') };
}

test.each([
  ['pass', 'pass'],
  ['fail unsure pass', 'pass fail unsure'],
  ['fail fail fail pass', 'fail fail fail'],
  ['unsure fail unsure', 'fail unsure unsure'],
  ['bug pass', 'bug'],
  ['fail bug pass', 'bug fail'],
  ['unreported pass', 'unreported'],
  ['fail cancelled pass', 'fail cancelled'],
])('attempts that go "%s" give the result, then the others: %s', async (script, told) => {
  expect((await tried(script)).told).toBe(told);
});

test('`rerun: false` is never retried', async () => {
  expect((await tried('fail pass', { noRerun: true })).told).toBe('fail');
});

test('each attempt has an id and a ${unique} of its own', async () => {
  const { inputs } = await tried('fail fail fail');
  expect(inputs.map(({ attemptId, unique }) => `${attemptId} ${unique}`)).toEqual([
    'a u09af00ff',
    'a/retry-1 u1ab01100',
    'a/retry-2 u2bc12211',
  ]);
});
