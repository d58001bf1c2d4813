export { createEvaluator } from './evaluator.ts';
export { examine } from './proof.ts';
