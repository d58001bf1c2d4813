export { createDeviceBroker } from './broker.ts';
export { existsOn, resetAccount, variablesOf, withSecretsOf } from './data/accounts/lent-account.ts';
export { withAccountsAndLocks } from './data/accounts/local-claims.ts';
export { type SpendCode, spendInFolder } from './data/codes/spent-codes.ts';
export { Lease } from './lease/lease.ts';
export type { BrokerOptions } from './lease/open-lease.ts';
export { openLease, redactingErrors } from './lease/open-lease.ts';
export { leaseMethods } from './lease-methods.ts';
export { SharedDevice } from './shared-device.ts';
