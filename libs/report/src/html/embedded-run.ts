import { toJson } from '@bufbuild/protobuf';
import { type RunResult, RunResultSchema } from '@qa-agent/proto';

// Fields that the page never shows.
const unshown = new Set(['action', 'fact', 'fingerprint', 'column']);

function trim(key: string, value: unknown): unknown {
  if (unshown.has(key)) return undefined;
  return typeof value === 'number' && key !== 'costUsd' ? Math.round(value) : value;
}

/** The run as JSON that is safe inside a script element, where only "<" could end the element or start a comment. */
export function embeddedRun(run: RunResult): string {
  return JSON.stringify(toJson(RunResultSchema, run), trim).replaceAll('<', '\\u003c');
}
