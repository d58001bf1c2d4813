import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Sealer } from './sealer.ts';

const [old, current] = ['o'.repeat(32), 'c'.repeat(32)];

test('a value opens with any listed key, under its own label only', () => {
  const [before, during, after] = [[old], [current, old], [current]].map((keys) => new Sealer(keys));
  const property = fc.property(fc.string({ unit: 'grapheme' }), (value) => {
    const sealed = before.seal('shop/A', value);
    expect(during.open('shop/A', sealed)).toBe(value);
    expect(after.open('shop/A', during.seal('shop/A', value))).toBe(value);
    expect(before.seal('shop/A', value)).not.toBe(sealed);
    const refused = [
      after.open('shop/A', sealed),
      before.open('other/A', sealed),
      before.open('shop/A', sealed.slice(0, -2)),
    ];
    expect(refused).toEqual([undefined, undefined, undefined]);
  });
  fc.assert(property, { seed: 10, numRuns: 30 });
  expect(() => new Sealer([current, 'short'])).toThrow('at least 32 characters');
});
