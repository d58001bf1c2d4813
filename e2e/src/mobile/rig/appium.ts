import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { transform } from 'esbuild';
import getPort from 'get-port';
import lockfile from 'proper-lockfile';

export interface Appium {
  url: string;
  stop(): void;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const home = here('../../../../.programs/appium');

/** Long enough to install Appium first. */
export const appiumStartMs = 15 * 60_000;

async function install(): Promise<void> {
  const wanted = await readFile(here('../appium/npm-shrinkwrap.json'), 'utf8');
  const stamp = join(home, 'installed.json');
  if ((await readFile(stamp, 'utf8').catch(() => '')) === wanted) return;
  await cp(here('../appium'), home, { recursive: true });
  await promisify(execFile)('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund', '--no-update-notifier'], {
    cwd: home,
  });
  await writeFile(stamp, wanted);
}

/** Starts a real Appium server for stand-in phones. */
export async function startAppium(): Promise<Appium> {
  await mkdir(home, { recursive: true });
  // Held until the server listens, because Appium writes its list of drivers as it starts.
  const unlock = await lockfile.lock(home, { stale: 120_000, retries: { retries: 900, maxTimeout: 1000 } });
  try {
    await install();
    const { code } = await transform(await readFile(here('appium-main.ts'), 'utf8'), { loader: 'ts' });
    await writeFile(join(home, 'main.mjs'), code);
    const port = await getPort({ host: '127.0.0.1' });
    const env = { PATH: process.env.PATH, HOME: home, APPIUM_HOME: home, APPIUM_LOG: process.env.APPIUM_LOG };
    const stdio = process.env.APPIUM_LOG ? 'inherit' : 'ignore';
    const server = fork(join(home, 'main.mjs'), [String(port)], {
      cwd: home,
      env,
      execArgv: [],
      stdio: ['ignore', stdio, stdio, 'ipc'],
    });
    const [event] = await Promise.race([once(server, 'message'), once(server, 'exit')]);
    if (event !== 'listening') throw new Error('Appium did not start; set APPIUM_LOG=debug to see why');
    return { url: `http://127.0.0.1:${port}`, stop: () => void server.kill('SIGKILL') };
  } finally {
    await unlock();
  }
}
