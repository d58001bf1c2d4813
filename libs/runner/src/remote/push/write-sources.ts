import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { BadInput } from '../../bad-input.ts';
import { blobsOf, seenBlobs } from './checkout.ts';
import { textOf } from './read-packages.ts';

/** It replaces a file here only if git or the cluster has that file's text too. */
export function writeSources(folder: string, sources: Record<string, string>): void {
  const paths = Object.keys(sources);
  if (
    paths.some((path) => isAbsolute(path) || path.split(/[/\\]/).includes('..') || !/\.(qa|skill)\.ya?ml$/i.test(path))
  )
    throw new Error('the cluster named a file that is not a test or a skill inside this folder');
  const replaced = paths.filter((path) => existsSync(join(folder, path)) && textOf(folder, path) !== sources[path]);
  const seen = seenBlobs(folder);
  const [unsaved] = [...blobsOf(folder, replaced)].find(([, blob]) => !seen.has(blob)) ?? [];
  if (unsaved) throw new BadInput(`${unsaved} has edits that would be lost; commit them first`);
  for (const [path, text] of Object.entries(sources)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
