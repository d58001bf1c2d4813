// All that the two imports load on demand, so that they stay small enough to ship as ESM and as CommonJS.
export { runTests } from './run-tests.ts';
export { SpecRun } from './spec/spec-run.ts';
