import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeLists } from './merge.ts';

const merge = (...texts) => mergeLists(...texts.map((text) => [...text]), String);

test.for([
  ['abc', 'Abc', 'aBc', 'ABc', false],
  ['abc', 'ac', 'abcd', 'acd', false],
  ['abc', 'aXbc', 'aBc', 'aXBc', false],
  ['abc', 'aBc', 'aBcd', 'aBcd', false],
  ['abc', 'abcX', 'abcY', 'abcYX', false],
  ['abc', 'aXc', 'aYc', 'aYXc', true],
  ['abc', 'ac', 'aYc', 'aYc', true],
])('%s, edited to %s and to %s, is %s', ([base, mine, theirs, value, clashes]) => {
  expect(merge(base, mine, theirs)).toEqual({ value: [...value], clashes });
});

test("one side's edits alone are kept whole, and nothing that either side added is lost", () => {
  const list = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 8 });
  const property = fc.property(list('abc'), list('abcX'), list('abcY'), (base, mine, theirs) => {
    for (const sides of [
      [mine, base],
      [base, mine],
      [mine, mine],
    ])
      expect(merge(base, ...sides)).toEqual({ value: [...mine], clashes: false });
    const added = (items) => [...items].filter((item) => /[XY]/.test(item)).sort();
    expect(added(merge(base, mine, theirs).value)).toEqual(added(mine + theirs));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
