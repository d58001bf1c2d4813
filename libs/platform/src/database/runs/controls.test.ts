import { expect, test } from 'vitest';
import { isActive } from './controls.ts';

test('a window is on from its start until its end, and again at each repeat', () => {
  const window = { from: new Date('2030-01-01T23:00Z'), until: new Date('2030-01-02T01:00Z') };
  const moments = ['01T00:00', '01T23:00', '02T01:00', '03T00:59', '09T00:00'].map((at) =>
    Date.parse(`2030-01-${at}Z`),
  );
  const on = (repeat) => moments.map((atMs) => Number(isActive({ ...window, repeat }, atMs))).join('');
  expect(['', 'daily', 'weekly'].map(on)).toEqual(['01000', '01011', '01001']);
});
