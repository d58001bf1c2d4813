export { type Exported, toPlaywright } from './spec.ts';
