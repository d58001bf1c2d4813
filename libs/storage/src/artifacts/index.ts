export {
  catalogueExtension,
  catalogueName,
  mostCatalogueBytes,
  needsCatalogue,
  packCatalogue,
  readCatalogue,
} from './catalogues.ts';
export { createFileArtifacts } from './file-artifacts.ts';
export { getMessage, putMessage } from './messages.ts';
export { type ArtifactStore, artifactKey, type ProjectArtifacts } from './store.ts';
