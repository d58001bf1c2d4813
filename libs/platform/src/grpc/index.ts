export { Brokers } from './brokers.ts';
export { type Channel, connectGrpc } from './client.ts';
export { GrpcServer } from './server.ts';
export type { Security } from './wire.ts';
