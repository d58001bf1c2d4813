import { expect, test } from 'vitest';
import { messagesInOnePull, restMsAfter } from './pace.ts';

const flood = { messages: messagesInOnePull, lagMs: 1000, isAwaited: false };

test('a flood that no test waits for is stored with rests', () => {
  expect(restMsAfter(flood)).toBeGreaterThan(0);
});

test.each([
  ['ordinary traffic', { messages: 3 }],
  ['a flood that a test waits for', { isAwaited: true }],
  ['a flood that has fallen far behind', { lagMs: 9000 }],
])('%s is stored at full speed', (_, change) => {
  expect(restMsAfter({ ...flood, ...change })).toBe(0);
});
