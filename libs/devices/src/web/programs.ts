import which from 'which';

export interface BrowserPrograms {
  binary: string;
  driver: string;
}

const browserNames = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

// The same engine without a browser's window around it, at a fraction of the cost for each test.
const shellNames = ['chromium-headless-shell', 'chrome-headless-shell'];

function firstFound(names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** What the settings name, else what is installed. webdriverio downloads whichever is still missing. */
export function findChromium(named: Partial<BrowserPrograms>, headed = false): Partial<BrowserPrograms> {
  const names = headed ? browserNames : [...shellNames, ...browserNames];
  return { binary: named.binary ?? firstFound(names), driver: named.driver ?? firstFound(['chromedriver']) };
}

export function findFirefox(): Partial<BrowserPrograms> {
  const binary = firstFound(['firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox']);
  return { binary, driver: firstFound(['geckodriver']) };
}
