export {
  catalogueExtension,
  catalogueName,
  isCatalogueName,
  mostCatalogueBytes,
  needsCatalogue,
  packCatalogue,
  putCatalogue,
  readCatalogue,
} from './catalogues.ts';
export { createFileArtifacts } from './file-artifacts.ts';
export { getMessage, putMessage } from './messages.ts';
export { type ArtifactStore, artifactKey, type ProjectArtifacts } from './store.ts';
