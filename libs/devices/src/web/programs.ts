import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';
import which from 'which';

export interface BrowserPrograms {
  binary: string;
  driver: string;
}

const browserNames = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

// The same engine without a browser's window around it, at a fraction of the cost for each test.
const shellNames = ['chromium-headless-shell', 'chrome-headless-shell'];

/** Where installers put a browser on the systems that keep it off PATH. */
export function installedPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === 'darwin') {
    const folders = ['/Applications', posix.join(homedir(), 'Applications')];
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((app) =>
      folders.map((folder) => posix.join(folder, `${app}.app`, 'Contents/MacOS', app)),
    );
  }
  if (platform !== 'win32') return [];
  const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].flatMap((folder) => folder || []);
  return [
    ['Google/Chrome', 'chrome.exe'],
    ['Chromium', 'chrome.exe'],
    ['Microsoft/Edge', 'msedge.exe'],
  ].flatMap(([maker = '', file = '']) => folders.map((folder) => win32.join(folder, maker, 'Application', file)));
}

function allFound(names: string[]): string[] {
  const paths = names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  const real = paths.map((path) => realpathSync(path));
  return paths.filter((_, at) => real.indexOf(real[at] ?? '') === at);
}

/** The browsers to try, in order. One that the settings name has no second. */
export function chromiumCandidates(named: Partial<BrowserPrograms>, headed = false): string[] {
  if (named.binary) return [named.binary];
  return allFound([...(headed ? [] : shellNames), ...browserNames, ...installedPlaces(process.platform, process.env)]);
}

/** What the settings name, else what is installed. webdriverio downloads whichever is still missing. */
export function findChromium(named: Partial<BrowserPrograms>, headed = false): Partial<BrowserPrograms> {
  return { binary: chromiumCandidates(named, headed)[0], driver: named.driver ?? allFound(['chromedriver'])[0] };
}

export function findFirefox(): Partial<BrowserPrograms> {
  const [binary] = allFound(['firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox']);
  return { binary, driver: allFound(['geckodriver'])[0] };
}
