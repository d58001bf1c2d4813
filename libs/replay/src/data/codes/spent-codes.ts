// An app takes a one-time code once, and a mailbox goes on showing its last. So no code is given out twice in a row.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Answers false if `code` is the one that `source` gave last. Both are hashes. */
export type SpendCode = (source: string, code: string) => Promise<boolean>;

/** Remembers from one run to the next. */
export function spendInFolder(folder: string): SpendCode {
  return async (source, code) => {
    const { lock } = await import('proper-lockfile');
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, '.gitignore'), '*\n');
    const path = join(folder, source);
    const unlock = await lock(path, { realpath: false, retries: { retries: 200, minTimeout: 10, maxTimeout: 200 } });
    try {
      const isNew = (await readFile(path, 'utf8').catch(() => '')) !== code;
      if (isNew) await writeFile(path, code);
      return isNew;
    } finally {
      await unlock();
    }
  };
}
