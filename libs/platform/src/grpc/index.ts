export { Brokers } from './brokers.ts';
export { callingProject } from './calling-project.ts';
export { type Channel, connectGrpc } from './client.ts';
export { BadRequest, DeviceTakenBack, LeaseRefused, NotFound } from './refusals.ts';
export { GrpcServer } from './server.ts';
export type { Security } from './wire.ts';
