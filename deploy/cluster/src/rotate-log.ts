import { copyFileSync, statSync, truncateSync } from 'node:fs';

const mostBytes = 10 * 2 ** 20;

/** The log is copied and emptied, since its process holds it open. A line that is written just then may be lost. */
export function rotateLog(path: string): void {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) <= mostBytes) return;
  try {
    copyFileSync(path, `${path}.1`);
  } finally {
    // On a full disk above all.
    truncateSync(path);
  }
}
