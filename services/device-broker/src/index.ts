export { createDeviceBroker } from './broker.ts';
export type { BrokerOptions } from './open-lease.ts';
