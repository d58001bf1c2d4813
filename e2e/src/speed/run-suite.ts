// One run of the long suite, here or on a cluster, and what it leaves behind.
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fromJsonString, toJsonString } from '@bufbuild/protobuf';
import { RunResultSchema, type TestResult, TestResultSchema, Verdict } from '@qa-agent/proto';
import type { JsonReport } from '@qa-agent/report';
import type { Suite } from './suite.ts';
import { command, timeNode } from './timing.ts';

export interface FleetRun {
  ms: number;
  /** Tests that did not pass, each with its reason. */
  faults: string[];
  /** The most that one test stored: its result and every file that it names, with nothing counted as shared. */
  mostBytes: number;
}

async function bytesOf(test: TestResult, runFolder: string): Promise<number> {
  const result = toJsonString(TestResultSchema, test);
  const files = await Promise.all(
    [...new Set(result.match(/[a-f\d]{32}\.[a-z]+/g))].map((key) => stat(join(runFolder, 'artifacts', key))),
  );
  return files.reduce((sum, { size }) => sum + size, Buffer.byteLength(result));
}

/** Times one whole `qa-agent run`. */
export async function runFleet(suite: Suite, flags: string[], env = {}, program = command): Promise<FleetRun> {
  await suite.reset();
  const { ms, stdout } = await timeNode([program, 'run', '--json', ...flags], suite.folder, env, [0, 1, 3]);
  const { runFolder } = JSON.parse(stdout) as JsonReport;
  const { tests } = fromJsonString(RunResultSchema, await readFile(join(runFolder, 'run.json'), 'utf8'));
  let mostBytes = 0;
  for (const test of tests) mostBytes = Math.max(mostBytes, await bytesOf(test, runFolder));
  const faults = tests.flatMap(({ name, verdict, reason }) => (verdict === Verdict.PASSED ? [] : `${name}: ${reason}`));
  return { ms, faults, mostBytes };
}
