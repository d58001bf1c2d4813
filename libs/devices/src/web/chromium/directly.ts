// Chromium on a pair of pipes: it opens no port, and exits when they close, as they do even if we are killed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { Connection } from '../cdp/connection.ts';
import { overPipes } from '../cdp/transport.ts';
import type { Chromium } from './chromium.ts';

export async function startDirectly(binary: string, flags: string[]): Promise<Chromium> {
  const profile = await mkdtemp(join(tmpdir(), 'qa-agent-'));
  const args = [...flags, '--remote-debugging-pipe', '--no-startup-window', `--user-data-dir=${profile}`];
  // In a process group of its own, so that Ctrl-C leaves it up for teardown.
  const detached = process.platform !== 'win32';
  const env = { ...process.env, TMPDIR: profile };
  const browser = spawn(binary, args, { detached, env, stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
  let lastWords = '';
  browser.stderr?.on('data', (chunk: Buffer) => {
    lastWords = chunk.toString().trim().split('\n').at(-1) ?? '';
  });
  const exited = once(browser, 'close').catch((error: Error) => {
    lastWords = error.message;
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
    throw new Error(lastWords || `${binary} exited`, { cause });
  }
}
