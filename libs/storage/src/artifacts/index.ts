export { createFileArtifacts } from './file-artifacts.ts';
export { getMessage, putMessage } from './messages.ts';
export { type ArtifactStore, artifactKey } from './store.ts';
