// Many tests of one ten-action flow on the demo app, and what a run of them leaves behind.
import { cp, mkdir, mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fromJsonString, toJsonString } from '@bufbuild/protobuf';
import { RunResultSchema, Source, type TestResult, TestResultSchema, Verdict } from '@qa-agent/proto';
import type { JsonReport } from '@qa-agent/report';
import { secrets } from './suites.ts';
import { command, timeNode } from './timing.ts';

export interface FleetRun {
  ms: number;
  /** Tests that did not pass by replaying ten actions with no model call, each with its reason. */
  faults: string[];
  /** The most that one test stored: its result and every file that it names, with nothing counted as shared. */
  mostBytes: number;
}

const actionsInTest = 10;

export async function createFleetProject(url: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'qa-fleet-'));
  await cp(fileURLToPath(new URL('fleet-project', import.meta.url)), folder, { recursive: true });
  await writeFile(join(folder, 'qa-agent.yaml'), `targets: { default: { url: "${url}" } }\n`);
  return folder;
}

function faultOf({ name, verdict, reason, steps }: TestResult): string[] {
  const replayed = steps.flatMap(({ actions }) => actions).filter(({ source }) => source === Source.MEMORY).length;
  const calls = steps.flatMap(({ modelCalls }) => modelCalls).length;
  const isClean = verdict === Verdict.PASSED && replayed === actionsInTest && calls === 0;
  return isClean ? [] : [`${name}: ${replayed} actions replayed, ${calls} model calls. ${reason}`];
}

async function bytesOf(test: TestResult, runFolder: string): Promise<number> {
  const result = toJsonString(TestResultSchema, test);
  const files = await Promise.all(
    [...new Set(result.match(/[a-f\d]{32}\.[a-z]+/g))].map((key) => stat(join(runFolder, 'artifacts', key))),
  );
  return files.reduce((sum, { size }) => sum + size, Buffer.byteLength(result));
}

/** Times one whole `qa-agent run` of `count` tests. */
export async function runFleet(folder: string, count: number, flags: string[], env = {}): Promise<FleetRun> {
  await rm(join(folder, 'tests'), { recursive: true, force: true });
  await mkdir(join(folder, 'tests'));
  for (let number = 1; number <= count; number++) {
    const test = `url: /login\nsteps:\n  - use: shortlist\n    with: { role: Frontend engineer }\n`;
    await writeFile(join(folder, 'tests', `shortlist-${number}.qa.yaml`), test);
  }
  const args = [command, 'run', 'tests', '--json', ...flags];
  const { ms, stdout } = await timeNode(args, folder, { ...secrets, ...env }, [0, 1, 3]);
  const { runFolder } = JSON.parse(stdout) as JsonReport;
  const { tests } = fromJsonString(RunResultSchema, await readFile(join(runFolder, 'run.json'), 'utf8'));
  let mostBytes = 0;
  for (const test of tests) mostBytes = Math.max(mostBytes, await bytesOf(test, runFolder));
  await rm(runFolder, { recursive: true });
  return { ms, faults: tests.flatMap(faultOf), mostBytes };
}
