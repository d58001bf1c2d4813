export type * from './activity-types.ts';
export type * from './explore/activities.ts';
export { GuidedTest, type StepEnd } from './guided-test.ts';
export type { Progress } from './progress.ts';
export { runAlone } from './run-alone.ts';
export { runTest } from './run-test.ts';
export type { Host, TestInput } from './test-run.ts';
export { undecided, withheld } from './verdict/results.ts';
