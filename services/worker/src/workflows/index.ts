// Loaded once for all the workflows of a worker, so no module under this one may keep a workflow's state.
import './stackless.ts';

export { suiteWorkflow } from './suite-workflow.ts';
export { testWorkflow } from './test-workflow.ts';
