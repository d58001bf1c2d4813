import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergePatterns } from './patterns.ts';

test('the pages of two things are one route, and two areas are not', () => {
  expect(mergePatterns('/jobs/tester/apply', '/jobs/designer/apply')).toBe('/jobs/*/apply');
  expect(mergePatterns('/saved', '/applications')).toBeUndefined();
  expect(mergePatterns('/jobs/tester/apply', '/jobs/designer/share')).toBeUndefined();
});

test('a merged route is the same from either side, and takes in both', () => {
  const route = fc
    .array(fc.constantFrom('a', 'b'), { minLength: 2, maxLength: 3 })
    .map((parts) => `/${parts.join('/')}`);
  fc.assert(
    fc.property(route, route, (a, b) => {
      const merged = mergePatterns(a, b);
      expect(mergePatterns(b, a)).toBe(merged);
      if (merged) expect([mergePatterns(merged, a), mergePatterns(merged, b)]).toEqual([merged, merged]);
    }),
    { seed: 1 },
  );
});
