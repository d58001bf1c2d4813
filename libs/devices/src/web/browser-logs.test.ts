import { expect, test } from 'vitest';
import { BrowserLogs } from './browser-logs.ts';

test('old bodies make room for new ones, and their calls stay', () => {
  const logs = new BrowserLogs();
  const body = 'x'.repeat(500_000);
  for (let count = 0; count < 100; count++) logs.setBody(logs.addCall('POST', 'http://app.test/', 'data'), body);
  expect(logs.calls.map((call) => call.body !== undefined)).toEqual([
    ...Array(33).fill(false),
    ...Array(67).fill(true),
  ]);
});

test('chatter does not crowd out an error, and a long line is cut between words', () => {
  const logs = new BrowserLogs();
  for (let count = 0; count < 20_000; count++) logs.addLine('info', 'tick');
  logs.addLine('error', `failed with ${'s'.repeat(5000)}`);
  expect([logs.console.length, logs.console.at(-1)?.text]).toEqual([5001, 'failed with …']);
});

test('says so once requests go unlogged', () => {
  const logs = new BrowserLogs();
  for (let count = 0; count <= 100_000; count++) logs.addCall('GET', 'http://app.test/', 'data');
  expect([logs.calls.length, logs.overflow]).toEqual([100_000, expect.stringContaining('more requests')]);
});
