import { create } from '@bufbuild/protobuf';
import { TestResultSchema, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { findingsOn } from './apply-policy.ts';
import { knownTo } from './known-bugs.ts';

const passed = create(TestResultSchema, { verdict: Verdict.PASSED });
const unsure = create(TestResultSchema, { verdict: Verdict.INCONCLUSIVE });
const meeting = (id) => create(TestResultSchema, { verdict: Verdict.FAILED, bugs: [{ id }] });

test.each([
  ['it was in the last build that went through', [[meeting('old')]], false],
  ['it was there before a build in which its test said nothing', [[unsure], [], [meeting('old')]], false],
  ['the gate has never seen its test', [], false],
  ['it was fixed in the last build', [[passed], [meeting('old')]], true],
  ['it was fixed, and its test then said nothing or was muted', [[unsure], [], [passed], [meeting('old')]], true],
  ['its test passed at a second go', [[unsure, passed]], true],
  ['it was fixed, and its test met another', [[meeting('other')], [meeting('old')]], true],
])('whether a bug on record blocks a gate that allows known ones, when %s', (_, earlier, blocks) => {
  const known = knownTo(earlier, new Set(['old', 'other']));
  expect(findingsOn({ first: meeting('old') }, { knownBug: 'allow' }, known)).toMatchObject([{ blocks }]);
});
