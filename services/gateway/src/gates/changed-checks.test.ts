import { create } from '@bufbuild/protobuf';
import { HealSchema, TestResultSchema, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { changedChecksIn } from './changed-checks.ts';

const step = 'expect: The prices ascend';
const changed = { changedCheck: true, before: ['old'], after: ['new'] };
const open = create(HealSchema, { test: 'Shop', step, healing: changed });
const passed = (facts, healing = undefined, name = 'Shop') =>
  create(TestResultSchema, {
    name,
    verdict: Verdict.PASSED,
    steps: [{ text: step, healing, check: { facts: [{ expected: facts }] } }],
  });

test.each([
  ['a check that this run changed', passed('new', changed), undefined, [], 1],
  ['the same, once it is listed', passed('new', changed), 'open', [open], 1],
  ['the same, once it is accepted', passed('new', changed), 'accepted', [], 0],
  ['a later replay of the changed check', passed('new'), undefined, [open], 1],
  ['a build whose memory has the old check', passed('old'), undefined, [open], 0],
  ['another test with the same sentence', passed('new', undefined, 'Other'), undefined, [open], 0],
  ['a healed path', passed('new', { after: ['tap'] }), undefined, [], 0],
])('%s', async (_, result, decision, listed, blocks) => {
  const heals = { get: async () => decision && { decision }, openChecks: async () => listed };
  const findings = await changedChecksIn(heals, { id: 'run', createdAt: new Date(0) }, [[0, result]]);
  expect(findings.filter((finding) => finding.blocks)).toHaveLength(blocks);
});
