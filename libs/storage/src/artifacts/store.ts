import { sha256 } from '@qa-agent/text/digest';

/** Immutable bytes by content hash. A key is a safe file name: the hash, a dot and the extension. */
export interface ArtifactStore {
  put(content: Uint8Array | string, extension: string): Promise<string>;
  get(key: string): Promise<Buffer>;
}

/** On a cluster, a key means something only within its project. */
export interface ProjectArtifacts {
  of(project: string): ArtifactStore;
}

export function artifactKey(content: Uint8Array | string, extension: string): string {
  return `${sha256(content, 32)}.${extension}`;
}
