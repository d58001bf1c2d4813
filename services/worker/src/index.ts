export { testWorkflow } from './test-workflow.ts';
