import { create } from '@bufbuild/protobuf';
import { TestResultSchema, Verdict } from '@qa-agent/proto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decisionOn } from './decision.ts';

const stance = fc.constantFrom('allow', 'block');
const policy = fc.record({ inconclusive: stance, healed: stance, flaky: stance, knownBug: stance, deadline: stance });
const suiteOf = (verdicts, troubles = []) => ({
  suite: 'smoke',
  hasEnded: verdicts.length > 0,
  troubles,
  muted: [],
  changedChecks: [],
  tests: verdicts.map((verdict, position) => ({
    position,
    first: create(TestResultSchema, { verdict, bugs: verdict === Verdict.FAILED ? [{ id: 'old' }] : [] }),
    knownBugs: new Set(['old']),
  })),
});
const blocks = (policy, isOver, suites, buildUrl = '') =>
  decisionOn({ rule: { policy, deadlineSeconds: 60, buildUrl }, isOver, suites }).some((finding) => finding.blocks);

test('under every policy a gate blocks when no test has passed', () => {
  const suites = fc.array(
    fc.array(fc.constantFrom(Verdict.FAILED, Verdict.INCONCLUSIVE)).map((verdicts) => suiteOf(verdicts)),
    { maxLength: 3 },
  );
  fc.assert(
    fc.property(policy, fc.boolean(), suites, (...given) => blocks(...given)),
    { seed: 1 },
  );
});

test('under every policy it blocks on a wrong build, though tests have passed', () => {
  const suites = [suiteOf([Verdict.PASSED]), suiteOf([Verdict.PASSED], ['the app no longer runs the build v4'])];
  fc.assert(
    fc.property(policy, fc.boolean(), (given, isOver) => blocks(given, isOver, suites)),
    { seed: 1 },
  );
});

test("under every policy one suite's pass does not stand for another that was all inconclusive", () => {
  const suites = [suiteOf([Verdict.PASSED]), suiteOf([Verdict.INCONCLUSIVE, Verdict.INCONCLUSIVE])];
  fc.assert(
    fc.property(policy, fc.boolean(), (given, isOver) => blocks(given, isOver, suites)),
    { seed: 1 },
  );
});

test('under every policy a missed deadline blocks if the build was to be checked after the tests', () => {
  fc.assert(
    fc.property(policy, fc.boolean(), (given, isOver) => {
      expect(blocks(given, isOver, [suiteOf([Verdict.PASSED])], '/version')).toBe(!isOver);
    }),
    { seed: 1 },
  );
});

test('with a pass on the right build, only a missed deadline is left to the policy', () => {
  const suites = [suiteOf([Verdict.PASSED]), suiteOf([])];
  fc.assert(
    fc.property(policy, fc.boolean(), (given, isOver) => {
      expect(blocks(given, isOver, suites)).toBe(!isOver && given.deadline === 'block');
    }),
    { seed: 1 },
  );
});
