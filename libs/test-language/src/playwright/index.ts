export { toPlaywright } from './spec.ts';
