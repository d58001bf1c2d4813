// Installs the programs that npm cannot: `browser` for the product, `tests` for what only the tests need.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import which from 'which';

const programsFolder = resolve('.programs/conda');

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

function fromCondaForge(packages: Record<string, string>): void {
  const missing = Object.entries(packages).filter(
    ([program]) => !isInstalled(program) && !existsSync(`${programsFolder}/bin/${program}`),
  );
  if (missing.length === 0) return;
  const names = missing.map(([, name]) => name);
  if (isInstalled('micromamba')) {
    install('micromamba', [
      existsSync(programsFolder) ? 'install' : 'create',
      '-y',
      '-p',
      programsFolder,
      '-c',
      'conda-forge',
      ...names,
    ]);
  } else {
    console.warn(`Tests that need ${names.join(', ')} will be skipped. Install those, or micromamba, to run them.`);
  }
}

if (process.argv[2] === 'tests') {
  fromCondaForge({ temporal: 'temporalio-cli' });
} else if (!process.env.QA_AGENT_BROWSER && !isInstalled('google-chrome')) {
  // Where this installs nothing, the first run downloads Chrome for Testing.
  fromDebian({ chromium: 'chromium fonts-liberation', chromedriver: 'chromium-driver' });
}
