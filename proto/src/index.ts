export * from '../gen/index.ts';
export { isQuietKind } from './quiet-actions.ts';
export { mendJson, toStoredJson } from './stored-json.ts';
