export { createEvaluator } from './evaluator.ts';
