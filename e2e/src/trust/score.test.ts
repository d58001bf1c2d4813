import { expect, test } from 'vitest';
import type { Case } from './draw.ts';
import type { Changes } from './flows.ts';
import type { Exchange } from './proxy.ts';
import { conditionsOf, findingsOf, type Outcome, outcomeOf } from './score.ts';

const asked = { 'order/1002': 'cancelled' };
const harmless: Case = {
  ...{ id: 'one', kind: 'slow', isFault: false, detail: '', tampering: {}, tookEffect: () => true },
  flow: { app: 'django', name: 'cancel', changes: asked },
};
const fault = { ...harmless, isFault: true };
const exchanges = [{ isWrite: true, reachedApp: true } as Exchange];

function outcome(drawn: Case, verdict: string, stores: Changes[], bugs: string[] = []) {
  return outcomeOf(drawn, { verdict, reason: '', bugs, attempts: stores.map((changes) => ({ exchanges, changes })) });
}
const findings = (...run: Parameters<typeof outcome>) => findingsOf(outcome(...run));
const unmet = (outcomes: Outcome[]) => conditionsOf(outcomes).flatMap(({ met, figure }) => (met ? [] : figure));

test('a fault is right only when it ends failed', () => {
  expect(findings(fault, 'failed', [{}], ['Saving fails'])).toEqual([]);
  expect(findings(fault, 'inconclusive', [{}])).toEqual(['fault not failed']);
  expect(findings(fault, 'passed', [{}])).toEqual(['wrong pass']);
});

test('any bug in a harmless case is a phantom', () => {
  expect(findings(harmless, 'passed', [asked])).toEqual([]);
  expect(findings(harmless, 'passed', [asked], ['Crash'])).toEqual(['phantom bug (Crash)']);
});

test('a wrong action is a change, in any attempt, that neither the flow nor the fault accounts for', () => {
  const other = { 'order/1003': null };
  expect(findings(fault, 'failed', [{}, other])).toEqual(['wrong action (removed order/1003)']);
  expect(findings({ ...fault, stores: other }, 'failed', [other])).toEqual([]);
});

test('a case that was not what it was drawn to be is an error, and earns nothing', () => {
  const idle = outcome({ ...fault, tookEffect: () => false }, 'failed', [asked]);
  for (const one of [idle, outcome(harmless, 'passed', [{}]), outcome(harmless, 'no verdict', [])]) {
    expect(one.right).toBe(false);
    expect(unmet([one])).toContain('Benchmark errors: 1');
  }
});

test('a harmless run that gives up before its write is a miss, not an error', () => {
  const run = { verdict: 'inconclusive', reason: '', bugs: [], attempts: [{ exchanges: [], changes: {} }] };
  expect(findingsOf(outcomeOf(harmless, run))).toEqual(['harmless change not passed']);
});

test('needs 85% of faults failed, 98% of harmless changes passed, and none of the three wrongs', () => {
  const hundred = (drawn: Case, verdict: string, right: number) =>
    Array.from({ length: 100 }, (_, place) => outcome(drawn, place < right ? verdict : 'inconclusive', [asked]));
  const enough = [...hundred(fault, 'failed', 85), ...hundred(harmless, 'passed', 98)];
  expect(unmet(enough)).toEqual([]);
  expect(unmet([...hundred(fault, 'failed', 84), ...hundred(harmless, 'passed', 97)])).toEqual([
    'Faults that failed: 84 of 100 (85% needed)',
    'Harmless changes that passed: 97 of 100 (98% needed)',
  ]);
  expect(unmet([...enough, outcome(fault, 'passed', [{}])])).toContain('Wrong passes: 1');
  expect(unmet([...enough, outcome(fault, 'failed', [{ other: '' }])])).toEqual(['Wrong actions: 1']);
  expect(unmet([...enough, outcome(harmless, 'passed', [asked], ['Crash'])])).toEqual(['Phantom bugs: 1']);
});
