// Finds the project that a command was started in, as git and npm do.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseEnv } from 'node:util';
import { BadInput } from '../bad-input.ts';

const hasSettings = (folder: string): boolean =>
  ['qa-agent.yaml', 'qa-agent.yml'].some((name) => existsSync(join(folder, name)));
const hasRuns = (folder: string): boolean => existsSync(join(folder, '.qa-agent'));

/** Settings can start a command, so none are taken from a folder that anyone can write to, such as /tmp. */
function isShared(folder: string): boolean {
  return process.platform !== 'win32' && (statSync(folder).mode & 0o002) !== 0;
}

function foldersAbove(start: string): string[] {
  const above = dirname(start);
  const isTop = above === start || existsSync(join(start, '.git')) || above === homedir() || isShared(above);
  return isTop ? [] : [above, ...foldersAbove(above)];
}

/** The nearest folder that has settings or has been run in, inside the repository; or else `start`. */
export function findProjectFolder(start: string, warn: (message: string) => void = () => undefined): string {
  const folder = [start, ...foldersAbove(start)].find((one) => hasSettings(one) || hasRuns(one)) ?? start;
  const unused = hasSettings(folder) ? undefined : foldersAbove(folder).find(hasSettings);
  if (unused)
    warn(`the settings in ${unused} are not used, as ${folder} has a .qa-agent/ of its own; remove that to use them`);
  return folder;
}

/** Adds what the folder's .env sets. What is set already wins. */
export function readDotEnv(folder: string, env: NodeJS.ProcessEnv): void {
  const path = join(folder, '.env');
  // A Python environment may have the same name.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new BadInput(`${path} cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
  // Windows PowerShell writes UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  for (const [name, value] of Object.entries(parseEnv(`${text.replace(/\r\n?/g, '\n')}\n`))) env[name] ??= value;
}

const refusals: Record<string, string> = {
  EROFS: 'it is read-only',
  EACCES: 'you may not write there',
  EPERM: 'you may not write there',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  ENOTDIR: 'a file has that name',
};

export function whyUnwritable(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return refusals[code] ?? message;
}

/** Throws `BadInput` if a run could keep nothing. */
export function checkWritable(folder: string): void {
  const own = join(folder, '.qa-agent');
  const probe = join(existsSync(own) ? own : folder, `.probe-${randomUUID()}`);
  try {
    writeFileSync(probe, 'probe');
  } catch (error) {
    throw new BadInput(`cannot write to ${own}, where runs and memory are kept: ${whyUnwritable(error)}`);
  } finally {
    if (existsSync(probe)) rmSync(probe);
  }
}
