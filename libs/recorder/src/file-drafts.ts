import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Draft } from '@qa-agent/proto';
import pLimit from 'p-limit';
import { glob } from 'tinyglobby';
import writeFileAtomic from 'write-file-atomic';
import { readDraft, writeDraft } from './format.ts';
import type { DraftStore } from './parts.ts';

/** One JSON file for each recording, in a folder that git ignores. */
export function createFileDrafts(folder: string): DraftStore {
  const inTurn = pLimit(1);
  const pathOf = (id: string): string => join(folder, `${id}.json`);

  async function get(id: string): Promise<Draft | undefined> {
    const text = await readFile(pathOf(id), 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    return text ? readDraft(text) : undefined;
  }

  return {
    get,
    async add(draft: Draft): Promise<void> {
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, '.gitignore'), '*\n');
      await writeFileAtomic(pathOf(draft.id), writeDraft(draft));
    },
    async list(most: number): Promise<Draft[]> {
      const names = await glob('*.json', { cwd: folder });
      // One that cannot be read must not hide the others.
      const drafts = await Promise.all(names.map((name) => get(name.replace(/\.json$/, '')).catch(() => undefined)));
      return drafts
        .filter((draft) => draft !== undefined)
        .sort((a, b) => b.createdAtMs - a.createdAtMs)
        .slice(0, most);
    },
    update: (id, change) =>
      inTurn(async () => {
        const stored = await get(id);
        const changed = stored && change(stored);
        if (changed) await writeFileAtomic(pathOf(id), writeDraft(changed));
        return changed;
      }),
    remove: (id) => inTurn(() => rm(pathOf(id), { force: true })),
  };
}
