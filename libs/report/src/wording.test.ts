import { expect, test } from 'vitest';
import { formatCost, formatDuration, formatNumber, formatShare } from './wording.ts';

test('a duration never rounds up to the next unit without changing to it', () => {
  const texts = [12.4, 999.7, 59_990, 119_900].map(formatDuration);
  expect(texts).toEqual(['12 ms', '1.0 s', '1 min 0 s', '2 min 0 s']);
});

test('only all is 100%, and only nothing costs $0.00', () => {
  expect([0.29, 0.999, 1].map(formatShare)).toEqual(['29%', '99%', '100%']);
  expect([0, 0.00001, 0.0123, 12.5].map(formatCost)).toEqual(['$0.00', '<$0.0001', '$0.0123', '$12.50']);
});

test('thousands are grouped', () => {
  expect([999, 1_234_567].map(formatNumber)).toEqual(['999', '1,234,567']);
});
