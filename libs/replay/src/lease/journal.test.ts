import { expect, test } from 'vitest';
import { Journal } from './journal.ts';

test('an action that failed before reaching the app is tried again, and one that ended is not', async () => {
  const journal = new Journal();
  await expect(journal.once('a', () => Promise.reject(new Error('cancelled')))).rejects.toThrow('cancelled');
  expect(await journal.once('a', async () => 'first')).toBe('first');
  expect(await journal.once('a', async () => 'second')).toBe('first');
});

test('an action that was cut off after reaching the app has an unknown outcome', async () => {
  const journal = new Journal();
  let sent = 0;
  const send = async (commit) => {
    commit();
    sent++;
    throw new Error('cancelled');
  };
  await expect(journal.once('a', send)).rejects.toThrow('cancelled');
  await expect(journal.once('a', send)).rejects.toThrow('unknown');
  expect(sent).toBe(1);
});
