import { create } from '@bufbuild/protobuf';
import { MemorySchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { mergeMemory } from './merge.ts';

/** Steps are `name=way`, and contracts `file/row+row=outcome`. */
function memory(steps, contracts = []) {
  return create(MemorySchema, {
    key: { test: 'a' },
    steps: steps.map((one) => ({ step: one.split('=')[0], earlierInstructions: [one.split('=')[1]] })),
    contracts: contracts.map((one) => {
      const [file, rows, step] = one.split(/[/=]/);
      return { file, rows: rows ? rows.split('+') : [], steps: [{ step }] };
    }),
  });
}

test('rows and namesakes from different shards all stay, and rows that did the same share an entry', () => {
  const shards = [memory(['s=1'], ['a/r1=ok']), memory(['s=2'], ['a/r2=refused', 'a/r3=ok']), memory([], ['b/=ok'])];
  const merged = shards.reduce((current, after) => mergeMemory(current, undefined, after), undefined);
  expect(merged).toEqual(memory(['s=1'], ['a/r1+r3=ok', 'a/r2=refused', 'b/=ok']));
  for (const after of shards) expect(mergeMemory(merged, undefined, after)).toBeUndefined();
});

test("a shard's untouched copy undoes nothing that another has healed, accepted or dropped", () => {
  const before = memory(['s=old', 't=old', 'gone=old'], ['a/r1+r2=ok']);
  const first = memory(['s=new', 't=old'], ['a/r1=moved', 'a/r2=ok']);
  const second = memory(['s=old', 't=new', 'gone=old'], ['a/r1=ok', 'a/r2=refused']);
  expect(mergeMemory(mergeMemory(before, before, first), before, second)).toEqual(
    memory(['s=new', 't=new'], ['a/r1=moved', 'a/r2=refused']),
  );
});
