import { type ArtifactStore, artifactKey } from '@qa-agent/storage/artifacts';

/** For commands that keep no evidence. */
export function createScratchArtifacts(): ArtifactStore {
  const contents = new Map<string, Buffer>();
  return {
    async put(content: Uint8Array | string, extension: string): Promise<string> {
      const key = artifactKey(content, extension);
      contents.set(key, Buffer.from(content));
      return key;
    },
    async get(key: string): Promise<Buffer> {
      const content = contents.get(key);
      if (!content) throw new Error(`there is no artifact ${key}`);
      return content;
    },
  };
}
