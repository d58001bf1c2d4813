import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import type { Memory, MemoryKey } from '@qa-agent/proto';
import { sha256 } from '@qa-agent/text/digest';
import { isEmpty } from './edits.ts';
import { formatMemory, parseMemory } from './format.ts';
import type { MemoryStore, StoredMemory } from './store.ts';

export interface FileMemory extends MemoryStore {
  /** Every test's and skill's own memory, on every target. */
  list(): Promise<StoredMemory[]>;
}

/** Readable, safe on every file system, and different for different names. */
export function fileNameOf(name: string): string {
  const slug = name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60);
  return slug === name ? slug : `${slug}${slug && '-'}${sha256(name, 6)}`;
}

function pathInTarget({ test, skill, variant }: MemoryKey): string {
  return join(skill ? 'skills' : 'tests', `${fileNameOf(skill || test)}${variant && `.${fileNameOf(variant)}`}.json`);
}

/** Keeps one JSON file for each test or skill, target and variant. */
export function createFileMemory(folder: string): FileMemory {
  const pathOf = (key: MemoryKey): string => join(folder, fileNameOf(key.target), pathInTarget(key));

  async function read(path: string): Promise<StoredMemory> {
    if (!existsSync(path)) return { memory: undefined, revision: '' };
    const bytes = await readFile(path);
    return { memory: parseMemory(bytes, relative('.', path)), revision: sha256(bytes) };
  }

  async function borrow(key: MemoryKey): Promise<Memory | undefined> {
    const targets = existsSync(folder) ? (await readdir(folder)).sort() : [];
    const lent = ['default', ...targets].map((target) => join(folder, target, pathInTarget(key))).find(existsSync);
    return lent ? (await read(lent)).memory : undefined;
  }

  return {
    async load(key: MemoryKey): Promise<StoredMemory> {
      const own = await read(pathOf(key));
      return own.memory ? own : { memory: await borrow(key), revision: '' };
    },

    /** Saving a memory that is empty removes its file. */
    async save(memory: Memory, revision: string): Promise<boolean> {
      if (!memory.key) throw new Error('memory needs a key');
      const [{ lock }, { default: writeAtomically }] = await Promise.all([
        import('proper-lockfile'),
        import('write-file-atomic'),
      ]);
      const path = pathOf(memory.key);
      await mkdir(dirname(path), { recursive: true });
      const unlock = await lock(path, { realpath: false, retries: { retries: 60, minTimeout: 20, maxTimeout: 250 } });
      try {
        if ((await read(path)).revision !== revision) return false;
        await (isEmpty(memory) ? rm(path, { force: true }) : writeAtomically(path, formatMemory(memory)));
        return true;
      } finally {
        await unlock();
      }
    },

    async list(): Promise<StoredMemory[]> {
      const names = existsSync(folder) ? await readdir(folder, { recursive: true }) : [];
      const stored: StoredMemory[] = [];
      for (const name of names.filter((file) => file.endsWith('.json') && !basename(file).startsWith('._')).sort())
        stored.push(await read(join(folder, name)));
      return stored;
    },
  };
}
