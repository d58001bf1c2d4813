import { readFileSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { megabyte } from './limits.ts';

/** How a file is named in messages and bundles: the same on every machine. */
export function projectPath(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/') || '.';
}

export function whyUnreadable(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR' ? 'does not exist' : `cannot be read (${code})`;
}

/** A file's bytes, or the end of a sentence that says why not. The size is checked before anything is read. */
export function readBounded(path: string, mostBytes: number): { bytes: Buffer } | { refusal: string } {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { refusal: 'is not a plain file' };
    if (stats.size > mostBytes) return { refusal: `is larger than the limit of ${mostBytes / megabyte} MB` };
    return { bytes: readFileSync(path) };
  } catch (error) {
    return { refusal: whyUnreadable(error) };
  }
}
