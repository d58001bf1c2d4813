export { createLocalBackends, type LocalBackends } from './local-backends.ts';
export { type LocalRun, type LocalRunOptions, runLocally } from './local-run.ts';
export { createLocalStudio } from './recorder/local-studio.ts';
