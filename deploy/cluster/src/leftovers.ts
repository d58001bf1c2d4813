// An `up` that is killed outright leaves its servers running. The next one finds them by these notes.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

interface Note {
  pid: number;
  birth: string;
  signal: NodeJS.Signals;
}

const stopMs = 30_000;

/** Tells a process from a later one with its id. Empty if it has ended. */
function birthOf(pid: number): string {
  try {
    if (!existsSync('/proc/self/stat')) {
      const env = { ...process.env, LC_ALL: 'C', TZ: 'UTC' };
      return execFileSync('ps', ['-o', 'lstart=', '-p', String(pid)], { encoding: 'utf8', env }).trim();
    }
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return state === 'Z' ? '' : `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${fields[18]}`;
  } catch {
    return '';
  }
}

export function noteRunning(folder: string, name: string, pid: number, signal: NodeJS.Signals): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(join(folder, name), JSON.stringify({ pid, birth: birthOf(pid), signal } satisfies Note));
}

function readNote(path: string): Note | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}

/** Answers whether it was running. */
async function stop({ pid, birth, signal }: Note): Promise<boolean> {
  const isRunning = (): boolean => birth !== '' && birthOf(pid) === birth;
  if (!isRunning()) return false;
  for (const sent of [signal, 'SIGKILL'] as const) {
    try {
      if (isRunning()) process.kill(pid, sent);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    for (const endAtMs = Date.now() + stopMs; isRunning() && Date.now() < endAtMs; ) await sleep(100);
  }
  return true;
}

/** Stops those named `first` before the others. Answers with the names of those that were running. */
export async function stopLeftovers(folder: string, first: readonly string[]): Promise<string[]> {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const stopped: string[] = [];
  for (const isFirst of [true, false]) {
    const group = names.filter((name) => first.includes(name) === isFirst);
    await Promise.all(
      group.map(async (name) => {
        const note = readNote(join(folder, name));
        if (note && (await stop(note))) stopped.push(name);
        rmSync(join(folder, name));
      }),
    );
  }
  return stopped.sort();
}
