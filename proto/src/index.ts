export * from '../gen/index.ts';
export { toStoredJson } from './stored-json.ts';
