import type { Test, TestResult } from '@qa-agent/proto';
import type { LocalRunOptions } from '../local-run.ts';
import { readTests } from '../project/read-tests.ts';
import { planRun } from './plan-run.ts';

/** What a run with these options would carry out and skip. It needs no secret, and starts and stores nothing. */
export async function listTests(
  options: Omit<LocalRunOptions, 'interruption'>,
): Promise<{ tests: Test[]; skipped: TestResult[] }> {
  const { folder, env, paths, tag: tags, name, variant, target, url, vars } = options;
  const loaded = await readTests(folder, env, { paths, filter: { tags, name, variant }, target, url, vars });
  const { bundle, skipped } = await planRun(loaded, options);
  return { tests: bundle.tests, skipped };
}
