// Installs an app by name into .programs/, the first time that it is asked for.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const programs = process.env.QA_AGENT_APPS ?? fileURLToPath(new URL('../../../.programs/apps', import.meta.url));

const commands = {
  npm: (folder: string, name: string, version: string): string[] => [
    ...'npm install --ignore-scripts --no-audit --no-fund --prefix'.split(' '),
    folder,
    `${name}@${version}`,
  ],
  pip: (folder: string, name: string, version: string): string[] => [
    ...'python3 -m pip install --target'.split(' '),
    folder,
    `${name}==${version}`,
  ],
  conda: (folder: string, name: string, version: string): string[] => [
    ...'micromamba create -y -c conda-forge -p'.split(' '),
    folder,
    `${name}=${version}`,
  ],
};

/** Answers with the folder that holds it. */
export async function install(registry: keyof typeof commands, name: string, version: string): Promise<string> {
  const folder = join(programs, `${name}-${version}`);
  const marker = join(folder, '.installed');
  if (existsSync(marker)) return folder;
  console.error(`Installing ${name} ${version} into ${folder}`);
  await rm(folder, { recursive: true, force: true });
  await mkdir(programs, { recursive: true });
  const [program = '', ...args] = commands[registry](folder, name, version);
  await promisify(execFile)(program, args, { maxBuffer: 2 ** 26 });
  await writeFile(marker, '');
  return folder;
}
