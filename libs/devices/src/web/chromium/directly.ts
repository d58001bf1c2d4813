// Chromium on a pair of pipes: it opens no port, and exits when they close, as they do even if we are killed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { Connection } from '../cdp/connection.ts';
import { overPipes } from '../cdp/transport.ts';
import type { Chromium } from './chromium.ts';
import { preferences } from './preferences.ts';

const mostOutput = 64 * 1024;

/** Throws with all that the browser printed. */
export async function startDirectly(binary: string, flags: string[]): Promise<Chromium> {
  const profile = await mkdtemp(join(tmpdir(), 'qa-agent-'));
  await mkdir(join(profile, 'Default'));
  await writeFile(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  const args = [...flags, '--remote-debugging-pipe', '--no-startup-window', `--user-data-dir=${profile}`];
  // In a process group of its own, so that Ctrl-C leaves it up for teardown.
  const detached = process.platform !== 'win32';
  const env = { ...process.env, TMPDIR: profile };
  const browser = spawn(binary, args, { detached, env, stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
  let output = '';
  browser.stderr?.on('data', (chunk: Buffer) => {
    if (output.length < mostOutput) output += chunk.toString();
  });
  const exited = once(browser, 'close').catch((error: Error) => {
    output = error.message;
  });

  /** Nothing in its profile is worth an orderly exit. */
  async function close(): Promise<void> {
    try {
      if (browser.pid) process.kill(detached ? -browser.pid : browser.pid, 'SIGKILL');
    } catch {
      // It has gone already.
    }
    await exited;
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const transport = overPipes(browser.stdio[3] as Writable, browser.stdio[4] as Readable);
    return { connection: await Connection.open(transport), close };
  } catch (cause) {
    await close();
    throw new Error(output, { cause });
  }
}
