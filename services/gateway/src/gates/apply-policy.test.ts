import { create } from '@bufbuild/protobuf';
import { TestResultSchema, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { findingsOn } from './apply-policy.ts';

const kinds = ['inconclusive', 'healed', 'flaky', 'knownBug', 'deadline', 'visual'];
const result = (verdict, fields) => create(TestResultSchema, { verdict, ...fields });
const [passed, failed, unsure] = [Verdict.PASSED, Verdict.FAILED, Verdict.INCONCLUSIVE].map((one) => result(one));
const healed = result(Verdict.PASSED, { steps: [{ healing: {} }] });
const meeting = (...ids) => result(Verdict.FAILED, { bugs: ids.map((id) => ({ id })) });

function blocks(tried, allowed) {
  const policy = Object.fromEntries(kinds.map((kind) => [kind, allowed.includes(kind) ? 'allow' : 'block']));
  return findingsOn(tried, policy, new Set(['old'])).some((finding) => finding.blocks);
}

test.each([
  ['a pass', { first: passed }, []],
  ['a heal', { first: healed }, ['healed']],
  ['a visual bug', { first: result(Verdict.PASSED, { bugs: [{ visual: true }] }) }, ['visual']],
  ['no verdict', { first: unsure }, ['inconclusive']],
  ['a known bug', { first: meeting('old') }, ['knownBug']],
  ['a pass at the second go', { first: failed, again: passed }, ['flaky']],
  ['a heal at the second go', { first: failed, again: healed }, ['healed', 'flaky']],
])('%s goes by only if the policy allows just that', (_, tried, needed) => {
  expect(blocks(tried, needed)).toBe(false);
  for (const kind of needed)
    expect(
      blocks(
        tried,
        kinds.filter((other) => other !== kind),
      ),
    ).toBe(true);
});

test.each([
  { first: failed },
  { first: meeting('new') },
  { first: meeting('old', 'new') },
  { first: failed, again: unsure },
  { first: unsure, again: failed },
])('any other failure blocks under every policy (%#)', (tried) => {
  expect(blocks(tried, kinds)).toBe(true);
});
