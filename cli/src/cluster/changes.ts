import { differences } from '@qa-agent/api';

/** An option that is not given again is dropped, so a command that replaces them all shows what has changed. */
export const changesFrom = (before: unknown, after: unknown): string[] =>
  before ? differences(before, after).map((change) => `  ${change}`) : [];
