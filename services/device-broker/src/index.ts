export { withAccountsAndLocks } from './accounts/local-claims.ts';
export { createDeviceBroker } from './broker.ts';
export { spendInFolder } from './codes/spent-codes.ts';
export type { BrokerOptions } from './open-lease.ts';
