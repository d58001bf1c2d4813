// Finds the servers that the stack runs on, and installs those that are missing without needing root.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import which from 'which';

const condaPackages: Record<string, string> = {
  temporal: 'temporalio-cli',
  postgres: 'postgresql',
  minio: 'minio-server',
  geckodriver: 'geckodriver',
  mailpit: 'mailpit',
};

export const serverPrograms = ['temporal', 'nats-server', 'postgres', 'minio'] as const;
export type ServerPrograms = Record<(typeof serverPrograms)[number], string>;

/** Looks on PATH, then among what was installed into `folder`, then where Debian hides PostgreSQL. */
export function findInstalled(name: string, folder: string): string | undefined {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const places = [process.env.PATH, join(folder, 'conda/bin'), join(folder, 'debian/usr/sbin')];
  const path = [...places, ...versions.map((version) => join(debian, version, 'bin'))].join(delimiter);
  return which.sync(name, { nothrow: true, path }) ?? undefined;
}

function attempt(program: string, args: string[], cwd: string): void {
  if (!which.sync(program, { nothrow: true })) return;
  process.stderr.write(`${program} ${args.join(' ')}\n`);
  try {
    execFileSync(program, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
  } catch {
    // It has said why, and the caller names whatever is still missing.
  }
}

/** Unpacked and not installed, because installing would also start a server that listens on every address. */
export function unpackFromDebian(names: string[], folder: string): void {
  if (process.getuid?.() === 0) attempt('apt-get', ['update'], folder);
  attempt('apt-get', ['download', '-o', 'APT::Sandbox::User=root', ...names], folder);
  for (const archive of readdirSync(folder).filter((file) => names.some((name) => file.startsWith(`${name}_`))))
    attempt('dpkg-deb', ['--extract', archive, 'debian'], folder);
}

/** Installs into `folder`, and answers with the programs that are still missing. */
export function installMissing(names: readonly string[], folder: string): string[] {
  const missing = (): string[] => names.filter((name) => !findInstalled(name, folder));
  if (missing().length === 0) return [];
  mkdirSync(folder, { recursive: true });
  const packages = missing().flatMap((name) => condaPackages[name] ?? []);
  const prefix = join(folder, 'conda');
  const verb = existsSync(prefix) ? 'install' : 'create';
  if (packages.length > 0) attempt('micromamba', [verb, '-y', '-p', prefix, '-c', 'conda-forge', ...packages], folder);
  if (missing().includes('nats-server')) unpackFromDebian(['nats-server'], folder);
  return missing();
}

export function adviceOn(missing: string[]): string {
  const sources = missing.map((name) =>
    condaPackages[name] ? `${name} (conda-forge: ${condaPackages[name]})` : `${name} (Debian or Homebrew: ${name})`,
  );
  return `Not installed: ${sources.join(', ')}. Put them on PATH. With micromamba on PATH, those from conda-forge are installed for you.`;
}

export function provideServerPrograms(folder: string): ServerPrograms {
  const missing = installMissing(serverPrograms, folder);
  if (missing.length > 0) throw new Error(adviceOn(missing));
  return Object.fromEntries(serverPrograms.map((name) => [name, findInstalled(name, folder)])) as ServerPrograms;
}
