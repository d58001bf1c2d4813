export { configuredPlanner } from './configured-planner.ts';
