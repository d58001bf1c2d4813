import { create } from '@bufbuild/protobuf';
import { MemorySchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { isContractOf, replacing } from './edits.ts';

const contractsOf = (file, ...steps) => ({ file, script: file, steps: steps.map((step) => ({ step })) });
const learned = (instruction) => [{ step: 'do: Save', path: [{ instruction }] }];
const memory = (fields) => create(MemorySchema, fields);
const listed = ({ contracts }) => contracts.flatMap(({ file, steps }) => steps.map(({ step }) => `${file} ${step}`));

test("a copy replaces its own file's contracts, even after a move, and keeps a namesake's", () => {
  const old = memory({ contracts: [contractsOf('a', 'tap: Old'), contractsOf('b', 'tap: B')] });
  expect(listed(replacing(old, memory({ contracts: [contractsOf('a', 'tap: New')] })))).toEqual([
    'a tap: New',
    'b tap: B',
  ]);
  const moved = { ...contractsOf('c', 'tap: Old'), script: 'a' };
  expect(listed(replacing(old, memory({ contracts: [moved] })))).toEqual(['b tap: B', 'c tap: Old']);
});

test('a copy with no contracts keeps those that are there, but for a goal that it reaches another way', () => {
  const old = memory({ steps: learned('tap Save'), contracts: [contractsOf('a', 'do: Save', 'tap: B')] });
  expect(replacing(old, memory({ version: 1, steps: learned('tap Save') }))).toEqual({ ...old, version: 2 });
  expect(listed(replacing(old, memory({ steps: learned('tap Keep') })))).toEqual(['a tap: B']);
});

test.each([
  ['do: Save', { skill: '', step: 'do: Save' }, true],
  ['use: sign-in > do: Save', { skill: '', step: 'do: Save' }, false],
  ['use: outer > use: sign-in, with: { a: b } > do: Save', { skill: 'sign-in', step: 'do: Save' }, true],
  ['use: sign-in > tap: Go', { skill: 'sign-in', step: 'do: Save' }, false],
  ['use: sign-in > tap: Go', { skill: 'sign-in' }, true],
  ['use: sign-in > tap: Go', { skill: 'sign' }, false],
])('%j is the contract of %j: %s', (step, of, expected) => {
  expect(isContractOf({ step }, of)).toBe(expected);
});
