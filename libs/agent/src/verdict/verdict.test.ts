import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  ActionRecordSchema,
  ContractSchema,
  FactKind,
  FactResultSchema,
  MissReason,
  PageHealthSchema,
  Phase,
  Verdict,
  WriteOutcome,
} from '@qa-agent/proto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verdictOf } from './verdict.ts';

const operation = 'POST /save';
const write = (outcome, status = 0, more = {}) => ({ operation, outcome, status, ...more });
const accepted = write(WriteOutcome.SUCCEEDED, 200);

function action(ordinal, effect = {}, standing = 'own') {
  const record = create(ActionRecordSchema, {
    ordinal,
    description: 'tap button "Save"',
    action: { kind: ActionKind.TAP },
    effect: { changed: true, requested: true, usualText: true, sent: [accepted], ...effect },
  });
  const contract = create(ContractSchema, { changed: true, texts: ['Saved'], writes: [write(WriteOutcome.SUCCEEDED)] });
  return { record, usual: standing ? { contract, standing } : undefined, expectedError: 0 };
}

function check(after, { kind = FactKind.SHOWS, holds = true, isNew = true, health = {} } = {}) {
  const facts = [
    create(FactResultSchema, {
      fact: { kind, text: 'Saved' },
      expected: 'it is so',
      holds,
      turnedTrueAfter: holds && isNew ? after : 0,
    }),
  ];
  return {
    batchId: '',
    holds,
    facts,
    pageStatus: 0,
    after,
    health: kind === FactKind.LACKS ? create(PageHealthSchema, { stayed: true, ...health }) : undefined,
  };
}

const step = (actions, checks, outcome = { kind: 'done' }) => ({
  text: 'a step',
  phase: Phase.MAIN,
  expectedError: 0,
  actions,
  checks,
  ending: { outcome, actions: actions.length, checks: checks.length },
});
const evidenceOf = (...steps) => ({
  steps,
  unique: 'u1',
  accept: false,
  isSettled: true,
  isReviewed: true,
  answers: {},
});
const verdict = (...steps) => Verdict[verdictOf(evidenceOf(...steps)).verdict];

test('with no evidence, a test is inconclusive', () => {
  expect(verdict()).toBe('INCONCLUSIVE');
  expect(verdict(step([], []))).toBe('INCONCLUSIVE');
  expect(verdict(step([action(1)], []))).toBe('PASSED');
});

test.each([
  ['a positive check that turned true', { usualText: false }, check(1), 'PASSED'],
  ['a positive check that was true before', { usualText: false }, check(1, { isNew: false }), 'INCONCLUSIVE'],
  [
    'an absence after the usual write on the usual route',
    { usualText: false },
    check(1, { kind: FactKind.LACKS }),
    'PASSED',
  ],
  ['an absence on another route', { route: '/login' }, check(1, { kind: FactKind.LACKS }), 'INCONCLUSIVE'],
  [
    'an absence after another write',
    { sent: [{ ...accepted, operation: 'PUT /other' }] },
    check(1, { kind: FactKind.LACKS }),
    'INCONCLUSIVE',
  ],
])('a doubt that is followed by %s', (_, effect, later, expected) => {
  expect(verdict(step([action(1, effect)], []), step([], [later]))).toBe(expected);
});

test('a check on another page clears no dead control', () => {
  const dead = action(1, { changed: false, requested: false, sent: [] });
  dead.record.idle = true;
  dead.usual.contract.writes = [];
  const leaving = action(2, { route: '/home', sent: [] }, null);
  expect(verdict(step([dead], []), step([leaving], [check(2)]))).toBe('INCONCLUSIVE');
  expect(verdict(step([dead], []))).toBe('FAILED');
});

test("a model's answer decides a doubt that no check does", () => {
  const evidence = evidenceOf(step([action(1, { route: '/other' })], []));
  const [{ id }] = verdictOf(evidence).questions;
  const answered = (yes) => verdictOf({ ...evidence, answers: { [id]: { yes, why: 'it looked' } } }).verdict;
  expect([answered(true), answered(false)]).toEqual([Verdict.PASSED, Verdict.FAILED]);
});

test('any check after a refusal may show it, not only the first', () => {
  const [first, second] = [check(1), check(1)];
  second.facts[0].expected = 'it says Wrong password';
  const refused = action(1, { sent: [write(WriteOutcome.REFUSED, 401)] }, null);
  const evidence = evidenceOf(step([refused], [first]), step([], [second]));
  const { verdict, questions } = verdictOf(evidence);
  expect([verdict, questions[0].refusal.witnesses.map(({ step }) => step)]).toEqual([Verdict.INCONCLUSIVE, [0, 1]]);
  second.facts[0].inRefusal = true;
  expect(verdictOf(evidence).verdict).toBe(Verdict.PASSED);
  expect(JSON.stringify(verdictOf(evidence).steps[0].grounds)).toContain('Wrong password, as in the reply');
});

test('a borrowed contract raises only doubts', () => {
  const ruling = verdictOf(evidenceOf(step([action(1, { sent: [] }, 'borrowed')], [])));
  expect(ruling).toMatchObject({ verdict: Verdict.INCONCLUSIVE, suspicions: [] });
  expect(verdict(step([action(1, { sent: [] }, 'borrowed')], [check(1)]))).toBe('PASSED');
  expect(verdict(step([action(1, { sent: [] })], [check(1)]))).toBe('INCONCLUSIVE');
});

test('a failure with an excuse is inconclusive', () => {
  expect(verdict({ ...step([], [check(0, { holds: false })]), excuse: 'the cluster stalled' })).toBe('INCONCLUSIVE');
});

const effects = fc.constantFrom(
  {},
  {},
  {},
  { usualText: false },
  { route: '/other' },
  { sent: [] },
  { pageStatus: 500 },
  { sent: [write(WriteOutcome.REFUSED, 422)] },
  { sent: [write(WriteOutcome.ERRORED, 500)] },
  { sent: [write(WriteOutcome.WRITE_OUTCOME_UNSPECIFIED)] },
  { sent: [write(WriteOutcome.SUCCEEDED, 200, { repeated: true })] },
);
const checks = fc.constantFrom(
  {},
  {},
  { isNew: false },
  { holds: false },
  { kind: FactKind.LACKS },
  { kind: FactKind.LACKS, health: { blank: true } },
);
const outcomes = fc.constantFrom(
  ...Array(6).fill({ kind: 'done' }),
  { kind: 'undecided', reason: 'lost' },
  { kind: 'missed', isWritten: true, miss: { reason: MissReason.NOT_FOUND, message: 'gone', nearest: [] } },
);
const runs = fc
  .array(fc.tuple(effects, fc.constantFrom('own', 'borrowed', null), fc.array(checks, { maxLength: 2 }), outcomes), {
    minLength: 1,
    maxLength: 3,
  })
  .map((steps) =>
    evidenceOf(
      ...steps.map(([effect, standing, made, outcome], at) =>
        step(
          [action(at + 1, effect, standing)],
          made.map((one) => check(at + 1, one)),
          outcome,
        ),
      ),
    ),
  );
const losses = [
  (evidence) => Object.assign(evidence, { isSettled: false }),
  (evidence) => Object.assign(evidence, { isReviewed: false }),
  (_, lossy) => Object.assign(lossy, { ending: undefined }),
  (_, lossy) => lossy.actions.pop(),
  (_, lossy) => lossy.checks.pop(),
  (_, lossy) => Object.assign(lossy.actions[0]?.record ?? {}, { effect: undefined }),
  (_, lossy) => Object.assign(lossy.checks[0] ?? {}, { facts: [] }),
  (_, lossy) => Object.assign(lossy.checks[0] ?? {}, { health: undefined }),
  (_, lossy) => Object.assign(lossy.checks[0]?.facts[0] ?? {}, { turnedTrueAfter: 0 }),
];

test('losing evidence never turns a verdict into a pass', () => {
  const seen = new Set();
  fc.assert(
    fc.property(
      runs,
      fc.array(fc.tuple(fc.constantFrom(...losses), fc.nat()), { minLength: 1, maxLength: 3 }),
      (whole, lost) => {
        const [before, lossy] = [structuredClone(whole), structuredClone(whole)];
        for (const [lose, at] of lost) lose(lossy, lossy.steps[at % lossy.steps.length]);
        const { verdict } = verdictOf(whole);
        seen.add(verdict);
        if (verdict !== Verdict.PASSED) expect(verdictOf(lossy).verdict).not.toBe(Verdict.PASSED);
        expect(whole).toEqual(before);
      },
    ),
    { seed: 18, numRuns: 1500 },
  );
  expect(seen.size).toBe(3);
});
