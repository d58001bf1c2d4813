export { createFileTrials } from './file-trials.ts';
export { renderExperiments } from './report.ts';
export { Shadowing } from './shadowing.ts';
export { type Experiment, summarize } from './summary.ts';
