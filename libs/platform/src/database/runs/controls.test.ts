import { expect, test } from 'vitest';
import { isActive } from './controls.ts';

test('a window is on from its start until its end, and again at each repeat', () => {
  const window = { from: new Date('2030-01-01T23:00Z'), until: new Date('2030-01-02T01:00Z'), timeZone: 'UTC' };
  const moments = ['01T00:00', '01T23:00', '02T01:00', '03T00:59', '09T00:00'].map((at) =>
    Date.parse(`2030-01-${at}Z`),
  );
  const on = (repeat) => moments.map((atMs) => Number(isActive({ ...window, repeat }, atMs))).join('');
  expect(['', 'daily', 'weekly'].map(on)).toEqual(['01000', '01011', '01001']);
});

test.each([
  ['daily', '07-10'],
  ['weekly', '07-09'],
])('a %s window stays at its local time when the clocks change', (repeat, summerDay) => {
  const [from, until] = [new Date('2030-01-01T04:00+01:00'), new Date('2030-01-01T05:00+01:00')];
  const on = (day, offset) =>
    ['03:59', '04:00', '04:59', '05:00']
      .map((time) => Date.parse(`2030-${day}T${time}${offset}`))
      .map((atMs) => Number(isActive({ from, until, repeat, timeZone: 'Europe/Berlin' }, atMs)))
      .join('');
  expect([on(summerDay, '+02:00'), on('12-03', '+01:00')]).toEqual(['0110', '0110']);
});
