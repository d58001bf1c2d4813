// For tests that must look into the tables. No service imports it.
export { query } from './database.ts';
export { emptiedOtherwise, expiring, kept } from './retention-rules.ts';
