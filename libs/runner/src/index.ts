export { listTests } from './ci/list-tests.ts';
export { mergeShards } from './ci/merge-shards.ts';
export { experimentsFolder, memoryFolder } from './folders.ts';
export { createLocalBackends, type LocalBackends } from './local-backends.ts';
export { createLocalHost } from './local-host.ts';
export { type LocalRun, type LocalRunOptions, runLocally } from './local-run.ts';
export { findRun, readBundle, readRun } from './stored-run.ts';
