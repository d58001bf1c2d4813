// Installs the programs that npm cannot: `browser` for the product, `tests` for what only the tests need.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import which from 'which';
import { adviceOn, installMissing, serverPrograms } from '../cli/src/cluster/up/programs.ts';

const isInstalled = (name: string): boolean => which.sync(name, { nothrow: true }) !== null;

function install(program: string, args: string[]): void {
  console.log(`${program} ${args.join(' ')}`);
  execFileSync(program, args, {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** Takes program names to package names. Without root it installs nothing, and asks for no password. */
function fromDebian(packages: Record<string, string>): void {
  const missing = Object.entries(packages).filter(([program]) => !isInstalled(program));
  if (missing.length === 0 || process.getuid?.() !== 0 || !isInstalled('apt-get')) return;
  install('apt-get', ['update']);
  install('apt-get', ['install', '-y', '--no-install-recommends', ...missing.flatMap(([, names]) => names.split(' '))]);
}

if (process.argv[2] === 'tests') {
  fromDebian({ 'firefox-esr': 'firefox-esr' });
  const missing = installMissing([...serverPrograms, 'geckodriver'], resolve('.programs'));
  if (missing.length > 0) console.warn(`Some tests will be skipped. ${adviceOn(missing)}`);
} else if (!process.env.QA_AGENT_BROWSER && !isInstalled('google-chrome')) {
  // Where this installs nothing, the first run downloads Chrome for Testing.
  fromDebian({
    chromium: 'chromium fonts-liberation',
    chromedriver: 'chromium-driver',
    'chromium-headless-shell': 'chromium-headless-shell',
  });
}
