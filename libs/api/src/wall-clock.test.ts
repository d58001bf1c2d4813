import { expect, test } from 'vitest';
import { momentOf } from './wall-clock.ts';

test.each([
  ['UTC', '2030-07-01T04:00', '2030-07-01T04:00Z'],
  ['Asia/Kolkata', '2030-07-01T04:00', '2030-07-01T04:00+05:30'],
  ['America/St_Johns', '2030-01-01T04:00', '2030-01-01T04:00-03:30'],
  ['Europe/Berlin', '2030-03-31T02:30', '2030-03-31T03:30+02:00'],
  ['Europe/Berlin', '2030-03-31T04:00', '2030-03-31T04:00+02:00'],
  ['Europe/Berlin', '2030-10-27T02:30', '2030-10-27T02:30+02:00'],
])('in %s, %s is %s', (timeZone, shown, moment) => {
  expect(momentOf(Date.parse(`${shown}Z`), timeZone)).toBe(Date.parse(moment));
});
