// Only the contract's types come with this entry, so its users load no zod.
export type { Experiment } from '@qa-agent/analysis/experiments';
export * from './client.ts';
export type * from './contract/index.ts';
export * from './differences.ts';
export * from './figures.ts';
export * from './messages.ts';
export * from './paths.ts';
export * from './roles.ts';
export * from './versions.ts';
export * from './wall-clock.ts';
