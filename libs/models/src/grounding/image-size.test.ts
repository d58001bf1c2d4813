import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CONVENTIONS } from './conventions.ts';
import { chooseSize } from './image-size.ts';

it.each([
  [1280, 720, 32, 1280, 704],
  [1080, 1918, 28, 1092, 1904],
  [1080, 2400, 28, 1092, 2408],
  [1170, 2532, 32, 1184, 2528],
])('resizes %i by %i at factor %i as Python does', (width, height, factor, newWidth, newHeight) => {
  const rule = { factor, minPixels: 4096, maxPixels: 12_845_056 };
  expect(chooseSize({ width, height }, rule)).toEqual({ width: newWidth, height: newHeight });
});

it.each([
  [1280, 720, 1280, 720],
  [2560, 1440, 1365, 768],
  [1170, 2532, 724, 1568],
])('fits %i by %i to what hosted APIs leave alone', (width, height, newWidth, newHeight) => {
  expect(chooseSize({ width, height }, CONVENTIONS.pixels.resize)).toEqual({ width: newWidth, height: newHeight });
});

it('chooses a size within the limits, which a second resize leaves alone', () => {
  const side = fc.integer({ min: 50, max: 8000 });
  const rules = fc.constantFrom(...Object.values(CONVENTIONS).map(({ resize }) => resize));
  fc.assert(
    fc.property(side, side, rules, (width, height, rule) => {
      const size = chooseSize({ width, height }, rule);
      expect(size.width * size.height).toBeLessThanOrEqual(rule.maxPixels);
      expect(chooseSize(size, rule)).toEqual(size);
    }),
    { seed: 3, numRuns: 2000 },
  );
});
