import { expect, test } from 'vitest';
import { wilson } from '../comparison/shares.ts';
import { signTest } from './compare.ts';

test.each([
  [0, 0, 1],
  [0, 5, 0.0625],
  [6, 0, 0.03125],
  [2, 8, 0.109375],
  [1500, 1500, 1],
])('a split of %i to %i has p = %f', (wins, losses, p) => {
  expect(signTest(wins, losses)).toBeCloseTo(p, 6);
});

test('8 of 10 has the Wilson interval 0.490 to 0.943', () => {
  expect(wilson(8, 10).map((bound) => bound.toFixed(3))).toEqual(['0.490', '0.943']);
});
