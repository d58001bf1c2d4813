export { readTriage } from './stored-triage.ts';
export { addFalseAlarm, type Triaged, type TriageOptions, triageRun } from './triage.ts';
