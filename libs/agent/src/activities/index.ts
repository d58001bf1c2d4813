export { createActivities } from './activities.ts';
export type { Backends } from './backends.ts';
