import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type ArtifactStore, artifactKey } from './store.ts';

/** Keeps each artifact as `folder/key`. The folder is made at the first write. */
export function createFileArtifacts(folder: string): ArtifactStore {
  const writes = new Map<string, Promise<void>>();
  let folderMade: Promise<unknown> | undefined;

  async function write(key: string, content: Uint8Array | string): Promise<void> {
    folderMade ??= mkdir(folder, { recursive: true });
    await folderMade;
    await writeFile(join(folder, key), content);
  }

  return {
    async put(content: Uint8Array | string, extension: string): Promise<string> {
      const key = artifactKey(content, extension);
      if (!writes.has(key)) writes.set(key, write(key, content));
      await writes.get(key);
      return key;
    },
    get: (key: string): Promise<Buffer> => readFile(join(folder, basename(key))),
  };
}
