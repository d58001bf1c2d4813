export * from '../gen/index.ts';
export { isQuietKind } from './quiet-actions.ts';
export { toStoredJson } from './stored-json.ts';
