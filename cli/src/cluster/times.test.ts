import { expect, test } from 'vitest';
import { intervalOf, secondsIn, timeOf } from './times.ts';

test('an interval is shown as it is typed', () => {
  const typed = ['45s', '90s', '30m', '90m', '36h', '7d'];
  expect(typed.map((text) => intervalOf(secondsIn(text, '--every')))).toEqual(typed);
});

test('times are UTC unless they say otherwise, and must exist', () => {
  expect(
    ['2030-01-31', '2030-01-31 01:00+01:00', '2h'].map((text) => timeOf(text, '--until', Date.UTC(2030, 0, 30, 22))),
  ).toEqual(Array(3).fill('2030-01-31T00:00:00.000Z'));
  for (const text of ['2030-02-30', '2030-13-01', '31/01/2030', '0d', ''])
    expect(() => timeOf(text, '--until')).toThrow('--until must');
});
