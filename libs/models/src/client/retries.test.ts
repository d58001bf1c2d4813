import { expect, it } from 'vitest';
import { chooseWait, readRetryAfter } from './retries.ts';

it.each<[Record<string, string>, number | undefined]>([
  [{ 'retry-after': '2' }, 2000],
  [{ 'retry-after': '2', 'retry-after-ms': '1500' }, 1500],
  [{ 'retry-after': 'Thu, 01 Jan 1970 00:00:30 GMT' }, 20_000],
  [{ 'retry-after': 'Thu, 01 Jan 1970 00:00:01 GMT' }, 0],
  [{ 'retry-after': 'soon' }, undefined],
  [{}, undefined],
])('reads %j as %s ms', (headers, ms) => {
  expect(readRetryAfter(new Headers(headers), 10_000)).toBe(ms);
});

it('waits as told or backs off, within a total', () => {
  const busy = { kind: 'status', status: 429, body: '' } as const;
  expect(chooseWait(busy, [])).toBe(500);
  expect(chooseWait(busy, [500, 1000, 2000])).toBe(4000);
  expect(chooseWait({ ...busy, retryAfterMs: 60_000 }, [])).toBe(60_000);
  expect(chooseWait({ ...busy, retryAfterMs: 60_000 }, [60_000])).toBeUndefined();
});
