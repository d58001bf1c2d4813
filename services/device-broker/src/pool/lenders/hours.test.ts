import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHours } from './hours.ts';

// 2 January 2026 is a Friday.
test.each([
  ['Mon-Fri 19:00-07:00', 'UTC', '2026-01-03T06:59Z', true],
  ['Mon-Fri 19:00-07:00', 'UTC', '2026-01-03T07:00Z', false],
  ['Mon-Fri 19:00-07:00', 'UTC', '2026-01-05T03:00Z', false],
  ['mon - fri 19 – 7; SATURDAY-sunday', 'UTC', '2026-01-04T12:00Z', true],
  ['Fri-Mon', 'UTC', '2026-01-06T00:00Z', false],
  ['9:30-17:00', 'Asia/Kolkata', '2026-01-02T04:00Z', true],
  ['9:00-17:00', 'Europe/London', '2026-07-01T16:30Z', false],
  ['Always', 'UTC', '2026-01-02T04:00Z', true],
])('%s in %s at %s is %s', (hours, zone, at, isWithin) => {
  expect(readHours(hours, zone)(new Date(at))).toBe(isWithin);
});

test.each(['Mon-Fry', '9-9', '25:00-3:00', '9:75-10', 'Mon,,Tue', 'evenings', 'x'.repeat(501)])(
  'refuses %s',
  (hours) => {
    expect(() => readHours(hours, 'UTC')).toThrow(expect.objectContaining({ name: 'BadRequest' }));
  },
);

test('a span and its reverse cover each moment once', () => {
  const hour = fc.integer({ min: 0, max: 23 });
  const property = fc.property(hour, hour, fc.integer({ min: 0, max: 2e9 }), (from, to, seconds) => {
    fc.pre(from !== to);
    const within = (text) => readHours(text, 'America/New_York')(new Date(seconds * 1000));
    expect(within(`${from}-${to}`)).toBe(!within(`${to}-${from}`));
  });
  fc.assert(property, { seed: 10, numRuns: 50 });
  expect(() => readHours('', 'Mars/Olympus')).toThrow('time zone');
});
