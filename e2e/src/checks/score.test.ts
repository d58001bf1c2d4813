import { expect, test } from 'vitest';
import { targetsOf } from './score.ts';
import { readSentences } from './sentences.ts';

const fault = { condition: 'fault', verdict: 'failed', ofCheck: 'failed', applied: true, holds: false };
const harmless = { condition: 'harmless', verdict: 'passed', ofCheck: 'passed', applied: true, holds: true };
const met = (sentences, ...trials) => targetsOf(sentences, trials).map((target) => target.met);

test.each([
  ['right verdicts', met(1, fault, harmless), [true, true, true, true]],
  ['an unlearned sentence', met(2, fault, harmless), [true, false, false, true]],
  ['a wrong pass', met(1, { ...fault, verdict: 'passed' }, harmless), [false, false, true, true]],
  ['a fault that stops an earlier step', met(1, { ...fault, ofCheck: 'skipped' }, harmless), [true, false, true, true]],
  ['a fault that leaves the sentence true', met(1, { ...fault, holds: true }, harmless), [true, false, true, false]],
  ['a change that was not made', met(1, fault, { ...harmless, applied: false }), [true, true, false, false]],
])('the targets, with %s', (_name, got, wanted) => expect(got).toEqual(wanted));

test('there are at least 80 sentences, each with two changes, and 20 are held out', () => {
  const sentences = readSentences();
  expect(sentences.length).toBeGreaterThanOrEqual(80);
  expect(sentences.filter(({ heldOut }) => heldOut)).toHaveLength(20);
  const changes = sentences.flatMap(({ fault, harmless }) => [fault, harmless]);
  expect(changes.filter(({ data, code, page }) => !(data || code || page))).toEqual([]);
});
