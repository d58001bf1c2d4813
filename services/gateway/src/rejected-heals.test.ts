import { create } from '@bufbuild/protobuf';
import { MemorySchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { keepingRejections } from './rejected-heals.ts';

const memoryOf = (...steps) => create(MemorySchema, { key: { test: 'Pay' }, steps });
const way = (step, instruction, more = {}) => ({ step, path: [{ instruction }], ...more });
const rejected = way('do: Pay', 'tap Pay', { healRejected: true });
const stored = memoryOf(rejected, way('do: Leave', 'tap Back'));

test.each([
  ['the healed way', [way('do: Pay', 'tap Donate')]],
  ['that way, for other values', [rejected, way('do: Pay', 'tap Donate', { onlyFor: { card: 'visa' } })]],
])('memory with %s is refused', (_, steps) => {
  expect(() => keepingRejections(stored, memoryOf(...steps))).toThrow('a heal of "do: Pay" in Pay was rejected');
});

test('a rejection outlasts memory from before it, and memory without its step, and other steps change freely', () => {
  const leave = way('do: Leave', 'tap Close');
  expect(keepingRejections(stored, memoryOf(way('do: Pay', 'tap Pay'), leave))).toEqual(memoryOf(rejected, leave));
  expect(keepingRejections(stored, memoryOf(leave))).toEqual(memoryOf(leave, rejected));
  expect(keepingRejections(stored, memoryOf())).toEqual(memoryOf(rejected));
  expect(keepingRejections(undefined, memoryOf(leave))).toEqual(memoryOf(leave));
});
