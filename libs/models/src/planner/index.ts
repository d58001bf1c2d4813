export { configuredPlanner } from './configured-planner.ts';
export { createPlanner } from './planner.ts';
