export { connectInProcess } from './in-process.ts';
export type { CallContext, Client, Service } from './service.ts';
export { Unavailable } from './unavailable.ts';
