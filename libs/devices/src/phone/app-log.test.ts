import { expect, test } from 'vitest';
import { Logcat, readIosLogs } from './app-log.ts';

const entries = (...messages) => messages.map((message) => ({ timestamp: 1, message }));
const crashesIn = (...lines) =>
  new Logcat('com.jobs').read(entries(...lines.map((line) => `01-02 03:04:05.678  10  11 ${line}`))).crashes;

test.each([
  ['E ActivityManager: ANR in com.jobs (com.jobs/.Main)', 1],
  ['E AndroidRuntime: Process: com.jobs:sync, PID: 10', 1],
  ['F DEBUG   : pid: 9, tid: 9, name: main  >>> com.jobs <<<', 1],
  ['E ActivityManager: ANR in com.jobs.other', 0],
  ['I Jobs: ANR in com.jobs', 0],
  ['I constructor: ANR in com.jobs', 0],
])('%s is %i crashes', (line, count) => {
  expect(crashesIn(line)).toHaveLength(count);
});

test('a report is not cut where the broker would still keep it, so that it can be redacted first', () => {
  const filler = 'x'.repeat(19_990);
  const [android] = crashesIn(
    'E AndroidRuntime: Process: com.jobs, PID: 10',
    `E AndroidRuntime: ${filler} hunter-22-secret`,
  );
  const [ios] = readIosLogs(
    'com.jobs',
    1,
    [],
    entries(`Identifier: com.jobs\nException Type: ${filler} hunter-22-secret`),
  ).crashes;
  for (const report of [android, ios]) expect(report).toContain('hunter-22-secret');
});

test('an iOS report counts only if it is a crash of this app', () => {
  const reports = entries(
    '{"bundleID":"com.jobs","bug_type":"202"}',
    '{"bundleID":"com.mail","bug_type":"309"}',
    'Identifier: com.jobs\nException Type: EXC_CRASH (SIGABRT)',
  );
  expect(readIosLogs('com.jobs', 1, [], reports).crashes).toEqual([expect.stringMatching(/^EXC_CRASH \(SIGABRT\)/)]);
});
