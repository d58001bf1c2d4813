export { readTriage } from './stored-triage.ts';
export { type Triaged, type TriageOptions, triageRun } from './triage.ts';
