import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findChromium } from '@qa-agent/devices/web';
import type { Settings } from '@qa-agent/test-language';

const flags = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--window-size=1500,980',
];

/** Shows a page in a window of its own until that is closed. Answers false if no window could be opened. */
export async function showInWindow(url: string, { browser }: Settings, signal: AbortSignal): Promise<boolean> {
  const { binary } = findChromium(/headless/.test(browser.binary ?? '') ? {} : browser, true);
  if (!binary) return false;
  const profile = await mkdtemp(join(tmpdir(), 'qa-agent-window-'));
  // Other users can read a command line, and the address holds the recorder's key.
  const door = join(profile, 'recorder.html');
  await writeFile(door, `<meta http-equiv="refresh" content="0;url=${url}">`);
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox', '--test-type'] : [];
  const args = [`--app=${pathToFileURL(door)}`, `--user-data-dir=${profile}`, ...flags, ...asRoot];
  const window = spawn(binary, args, { stdio: 'ignore' });
  const close = (): void => void window.kill();
  signal.addEventListener('abort', close);
  const [code] = await once(window, 'exit').catch(() => [1]);
  signal.removeEventListener('abort', close);
  await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  return code === 0 || signal.aborted;
}
