import { create } from '@bufbuild/protobuf';
import { ActionKind, BundleSchema, FactKind } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { toPlaywright } from './spec.ts';

const noMemory = { load: async () => ({ memory: undefined, revision: '' }), save: async () => false };
const failing = (value) => ({ text: 'a step', expectedError: 503, body: { case: 'action', value } });
const exported = (step) =>
  toPlaywright(create(BundleSchema, { tests: [{ url: '/', target: {}, steps: [step] }] }), noMemory);
const tap = { kind: ActionKind.TAP, element: { label: 'Pay' } };

test('waits for the status of an expect-error from before the action', async () => {
  const { spec, omissions } = await exported(failing(tap));
  expect(spec).toMatch(/const failure1 = failsWith\(page, 503\);\s+await tap\(.*Pay.*;\s+await failure1;/);
  expect(spec).toContain('function failsWith(');
  expect(omissions).toEqual([]);
});

test.each([{ ...tap, optional: true }, { kind: ActionKind.ACCEPT_DIALOG }])(
  'names the step %j as left out',
  async (action) => {
    expect((await exported(failing(action))).omissions).toEqual([expect.stringContaining('expect-error')]);
  },
);

test.each([
  { case: 'email', value: { to: 'ada@example.com' } },
  { case: 'check', value: { kind: FactKind.RELATES } },
  { case: 'check', value: { kind: 99, text: 'Pay' } },
  { case: 'check', value: { kind: FactKind.SHOWS, text: 'Pay', relation: {} } },
  { case: 'action', value: { ...tap, kind: 99 } },
  { case: 'action', value: { ...tap, element: { label: 'Pay', patch: 'key' } } },
])('names %j, of a kind or with a field that it does not know', async (body) => {
  const { omissions } = await exported({ text: 'a step', location: { file: 'pay.qa.yaml', line: 4 }, body });
  expect(omissions).toEqual([expect.stringMatching(/^pay.qa.yaml:4: a step: .* no equal in Playwright$/)]);
});
