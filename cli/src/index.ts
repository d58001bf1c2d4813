export { type Explored, type ExploreOptions, exploreApp } from './explore/explore.ts';
export { createLocalBackends, type LocalBackends } from './local-backends.ts';
export { createLocalHost } from './local-host.ts';
export { type LocalRun, type LocalRunOptions, runLocally } from './local-run.ts';
export { createLocalStudio } from './recorder/local-studio.ts';
export type { Triage } from './triage/stored-triage.ts';
export { type TriageOptions, triageRun } from './triage/triage.ts';
