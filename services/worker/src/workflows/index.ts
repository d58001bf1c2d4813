export { suiteWorkflow } from './suite-workflow.ts';
export { testWorkflow } from './test-workflow.ts';
