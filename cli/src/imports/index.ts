// `import … from 'qa-agent'`
import type { RunOptions } from './options.ts';
import type { RunResult } from './results.ts';

export type { RunOptions } from './options.ts';
export type * from './results.ts';

/**
 * Runs test files as `qa-agent run` does. A test that does not pass is a result, so look at `summary.verdict`.
 * It throws for bad options or a faulty file, before anything has run.
 */
export async function run(options: RunOptions = {}): Promise<RunResult> {
  return (await import('./engine.ts')).runTests(options);
}
