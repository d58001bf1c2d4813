export { repeat } from './repeat.ts';
export { runService } from './run-service.ts';
