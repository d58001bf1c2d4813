// Installs the programs that npm cannot: `browser` for the product, `tests` for what only the tests need, and
// `deploy` for what checks the chart.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import which from 'which';
import { adviceOn, installMissing, serverPrograms, unpackFromDebian } from '../deploy/cluster/src/programs.ts';
import { debianPackages, deployFolder, deployPackages, findDeployProgram } from '../e2e/src/deploy/programs.ts';

const isInstalled = (name: string): boolean => which.sync(name, { nothrow: true }) !== null;

/** Ubuntu has apt too, but its browsers are snaps, under other names. */
const isDebian = (): boolean =>
  existsSync('/etc/os-release') && /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'));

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
  if (missing.length === 0 || process.getuid?.() !== 0 || !isDebian()) return;
  install('apt-get', ['update']);
  install('apt-get', ['install', '-y', '--no-install-recommends', ...missing.flatMap(([, names]) => names.split(' '))]);
}

function installForDeploy(): void {
  const missing = (): [string, string][] => Object.entries(deployPackages).filter(([name]) => !findDeployProgram(name));
  if (missing().length > 0 && isInstalled('micromamba')) {
    const verb = existsSync(deployFolder) ? 'install' : 'create';
    install('micromamba', [verb, '-y', '-p', deployFolder, '-c', 'conda-forge', ...missing().map(([, name]) => name)]);
  }
  const servers = installMissing(serverPrograms, resolve('.programs'));
  const unpackable = (): [string, string[]][] =>
    Object.entries(debianPackages).filter(([name]) => !findDeployProgram(name));
  for (const [, packages] of unpackable()) unpackFromDebian(packages, resolve('.programs'));
  const tools = [
    ...missing().map(([program, name]) => `${program} (conda-forge: ${name})`),
    ...unpackable().map(([program]) => `${program} (Debian)`),
  ];
  if (servers.length > 0) console.error(adviceOn(servers));
  if (tools.length > 0) console.error(`Not installed: ${tools.join(', ')}. Put them, or micromamba, on PATH.`);
  if (servers.length + tools.length > 0) process.exitCode = 1;
}

if (process.argv[2] === 'deploy') {
  installForDeploy();
} else if (process.argv[2] === 'tests') {
  fromDebian({ 'firefox-esr': 'firefox-esr' });
  const missing = installMissing([...serverPrograms, 'geckodriver', 'mailpit'], resolve('.programs'));
  if (missing.length > 0) console.warn(`Some tests will be skipped. ${adviceOn(missing)}`);
} else if (!process.env.QA_AGENT_BROWSER && !isInstalled('google-chrome')) {
  // Where this installs nothing, the first run downloads Chrome for Testing.
  fromDebian({
    chromium: 'chromium fonts-liberation',
    chromedriver: 'chromium-driver',
    'chromium-headless-shell': 'chromium-headless-shell',
  });
}
