export { type BrokerOptions, createDeviceBroker } from './broker.ts';
