// One whole `qa-agent run` of a suite in its fresh state, here or on a cluster, and what it leaves behind.
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fromJsonString, toJsonString } from '@bufbuild/protobuf';
import { RunResultSchema, type TestResult, TestResultSchema, Verdict } from '@qa-agent/proto';
import type { JsonReport } from '@qa-agent/report';
import type { Suite } from './suite.ts';
import { command, type Timed, timeNode } from './timing.ts';

export interface SuiteRun extends Timed {
  tests: TestResult[];
  /** Tests that did not pass, each with its reason. */
  faults: string[];
  /** The most that one test stored: its result and every file that it names, with nothing counted as shared. */
  mostBytes: number;
}

/** Throws if a file that it names is missing. */
async function bytesOf(test: TestResult, runFolder: string): Promise<number> {
  const result = toJsonString(TestResultSchema, test);
  const files = await Promise.all(
    [...new Set(result.match(/[a-f\d]{32}\.[a-z]+/g))].map((key) => stat(join(runFolder, 'artifacts', key))),
  );
  return files.reduce((sum, { size }) => sum + size, Buffer.byteLength(result));
}

export async function runSuite(suite: Suite, flags: string[], env = {}, program = command): Promise<SuiteRun> {
  await suite.reset();
  const args = [program, 'run', ...suite.paths, ...(suite.url ? ['--url', suite.url] : []), '--json', ...flags];
  const timed = await timeNode(args, suite.folder, env, [0, 1, 3]);
  const { runFolder } = JSON.parse(timed.stdout) as JsonReport;
  const { tests } = fromJsonString(RunResultSchema, await readFile(join(runFolder, 'run.json'), 'utf8'));
  let mostBytes = 0;
  for (const test of tests) mostBytes = Math.max(mostBytes, await bytesOf(test, runFolder));
  const faults = tests.flatMap(({ name, verdict, reason }) => (verdict === Verdict.PASSED ? [] : `${name}: ${reason}`));
  return { ...timed, tests, faults, mostBytes };
}
