import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergedRoute } from './atlas.ts';

test('the pages of two things are one route, and two areas are not', () => {
  expect(mergedRoute('/jobs/tester/apply', '/jobs/designer/apply')).toBe('/jobs/*/apply');
  expect(mergedRoute('/saved', '/applications')).toBeUndefined();
  expect(mergedRoute('/jobs/tester/apply', '/jobs/designer/share')).toBeUndefined();
});

test('a merged route is the same from either side, and takes in both', () => {
  const route = fc
    .array(fc.constantFrom('a', 'b'), { minLength: 2, maxLength: 3 })
    .map((parts) => `/${parts.join('/')}`);
  fc.assert(
    fc.property(route, route, (a, b) => {
      const merged = mergedRoute(a, b);
      expect(mergedRoute(b, a)).toBe(merged);
      if (merged) expect([mergedRoute(merged, a), mergedRoute(merged, b)]).toEqual([merged, merged]);
    }),
    { seed: 1 },
  );
});
