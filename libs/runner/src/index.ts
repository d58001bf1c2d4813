export { experimentsFolder, memoryFolder } from './folders.ts';
export { createLocalBackends, type LocalBackends } from './local-backends.ts';
export { createLocalDevices } from './local-devices.ts';
export { createLocalHost } from './local-host.ts';
export { type LocalRun, type LocalRunOptions, runLocally } from './local-run.ts';
export { createScratchArtifacts } from './scratch-artifacts.ts';
export { findRun, readRun, runFormat } from './stored-run.ts';
