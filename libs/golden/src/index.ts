export { cacheReplies } from './cached-model.ts';
export { type Comparison, compare } from './compare.ts';
export { Dataset, DatasetProblem } from './dataset.ts';
export { type EvalOptions, evaluate, type Harness } from './evaluate.ts';
export { freeze } from './freeze.ts';
export { applyLabel, type Marking } from './label.ts';
export type { Scores, TaskScore } from './scores.ts';
