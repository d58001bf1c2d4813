// Works with a cluster through its gateway.
export { readAccountPools } from './account-pools.ts';
export { connect, type ServerOptions } from './connect.ts';
export { pullMemory, pushMemory } from './copy-memory.ts';
export { waitFor } from './follow-run.ts';
export { lendPhones, whyAppiumFails } from './lend/lend-phones.ts';
export { type Loan, readLoan, writeLoan } from './lend/loan-file.ts';
export { describeHost, setHours, setLent } from './lend/own-host.ts';
export { prepareUpload, type Selection } from './prepare-upload.ts';
export { repositoryName } from './push/checkout.ts';
export { preparePush } from './push/prepare-push.ts';
export { writeSources } from './push/write-sources.ts';
export { runRemotely } from './remote-run.ts';
export { casesIn, openSet, RemoteSet, type Whereabouts } from './remote-set.ts';
