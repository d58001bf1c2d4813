export { type Explored, type ExploreOptions, exploreApp } from './explore/explore.ts';
export { createLocalStudio } from './recorder/local-studio.ts';
export type { Triage } from './triage/stored-triage.ts';
export { type TriageOptions, triageRun } from './triage/triage.ts';
