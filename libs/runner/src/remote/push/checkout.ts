// What this folder knows of its own past, by which a push tells its own edits from someone else's.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const ledgerFormat = 1;
const ledgerOf = (folder: string): string => join(folder, '.qa-agent', 'pushed.json');

/** Empty where there is no git, or no repository. */
function git(folder: string, args: string[], input?: string): string {
  try {
    return execFileSync('git', args, {
      cwd: folder,
      input,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    }).trim();
  } catch {
    return '';
  }
}

/** The same for every clone, whatever address it was cloned from: owner/name, and the folder in it. */
export function repositoryName(folder: string): string {
  const remote = git(folder, ['remote', 'get-url', 'origin']).replace(/(\.git)?\/*$/, '');
  const name = remote.replace(/^.*@/, '').split(/[/:]/).slice(-2).join('/');
  return name ? `${name}/${git(folder, ['rev-parse', '--show-prefix'])}`.replace(/\/$/, '') : basename(folder);
}

/** Git does the hashing where it can, since it may change line ends first. */
export function blobsOf(folder: string, paths: string[]): Map<string, string> {
  const input = paths.map((path) => `${JSON.stringify(join(folder, path))}\n`).join('');
  const hashes = git(folder, ['hash-object', '--stdin-paths'], input).split('\n');
  const ownHash = (path: string): string => {
    const bytes = readFileSync(join(folder, path));
    return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
  };
  return new Map(paths.map((path, index) => [path, hashes[index] || ownHash(path)]));
}

function readLedger(folder: string): string[] {
  try {
    const { version, blobs } = JSON.parse(readFileSync(ledgerOf(folder), 'utf8'));
    return version === ledgerFormat && Array.isArray(blobs) ? blobs : [];
  } catch {
    return [];
  }
}

/** Stands for the removal of a file with this hash. */
export const removalOf = (blob: string): string => `-${blob}`;

/** Every version and removal of a file that is in the checked-out commit's history, or that was pushed from here. */
export function seenBlobs(folder: string): Set<string> {
  const history = git(folder, ['log', '--raw', '--no-abbrev', '--no-renames', '--format=', '-m', 'HEAD', '--', '.']);
  const removals = [...history.matchAll(/^:\d+ \d+ (\w+) \w+ D\t/gm)].map(([, blob = '']) => removalOf(blob));
  return new Set([...removals, ...(history.match(/\b[a-f\d]{40,64}\b/g) ?? []), ...readLedger(folder)]);
}

export function notePushed(folder: string, blobs: string[]): void {
  const kept = [...new Set([...blobs, ...readLedger(folder)])].slice(0, 20_000);
  mkdirSync(dirname(ledgerOf(folder)), { recursive: true });
  writeFileSync(ledgerOf(folder), `${JSON.stringify({ version: ledgerFormat, blobs: kept })}\n`);
}
