import { expect, onTestFinished, test, vi } from 'vitest';
import { newRunId } from './stored-run.ts';

test('runs of one millisecond have ids of their own, which sort by time', () => {
  onTestFinished(() => void vi.useRealTimers());
  const idsAt = (ms) => {
    vi.setSystemTime(ms);
    return Array.from({ length: 10 }, newRunId);
  };
  const ids = Array.from({ length: 30 }, (_, at) => idsAt(990 + at).sort()).flat();
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.toSorted()).toEqual(ids);
});
