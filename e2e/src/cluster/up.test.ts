import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { noteRunning, stopLeftovers } from '../../../deploy/cluster/src/leftovers.ts';
import { rotateLog } from '../../../deploy/cluster/src/rotate-log.ts';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'qa-up-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('what an earlier `up` left running is stopped, and a process that only has its id is not', async () => {
  const folder = newFolder();
  const [left, stranger] = [1, 2].map(() => spawn('sleep', ['600']));
  onTestFinished(() => void [left, stranger].map((child) => child.kill()));
  const ended = once(left, 'exit');
  noteRunning(folder, 'nats', left.pid, 'SIGINT');
  writeFileSync(join(folder, 's3'), JSON.stringify({ pid: stranger.pid, birth: 'long ago', signal: 'SIGTERM' }));
  writeFileSync(join(folder, 'temporal'), '{"pid');

  expect(await stopLeftovers(folder, [])).toEqual(['nats']);
  expect([await ended, stranger.signalCode, readdirSync(folder)]).toEqual([[null, 'SIGINT'], null, []]);
});

test('a log is rotated under the process that writes it, and one older part is kept', () => {
  const folder = newFolder();
  const path = join(folder, 'worker.log');
  const log = openSync(path, 'a', 0o600);
  for (const text of [Buffer.alloc(11_000_000), Buffer.alloc(12_000_000), 'latest']) {
    writeSync(log, text);
    rotateLog(path);
  }
  closeSync(log);
  const { size, mode } = statSync(`${path}.1`);
  expect([readdirSync(folder).length, readFileSync(path, 'utf8'), size, mode & 0o777]).toEqual([
    2,
    'latest',
    12_000_000,
    0o600,
  ]);
});
