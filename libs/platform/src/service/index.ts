export { repeat } from './repeat.ts';
export { runService } from './run-service.ts';
export type { ServiceProcess } from './service-process.ts';
