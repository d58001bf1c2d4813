export { auditRun } from './audit.ts';
export { type Finding, toJsonFinding } from './finding.ts';
export type { StoredRun } from './sights.ts';
