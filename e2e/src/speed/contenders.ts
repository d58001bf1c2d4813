// One whole command of each tool, on a suite in its fresh state. Each answers with the time that it took.
import { readFile, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fromJsonString } from '@bufbuild/protobuf';
import { RunResultSchema, Source } from '@qa-agent/proto';
import type { JsonReport } from '@qa-agent/report';
import type { Suite } from './suite.ts';
import { secrets } from './suites.ts';
import { command, type Timed, timeNode } from './timing.ts';

export interface Conditions {
  browser: string;
  workers: string;
  /** Another checkout's built command. */
  program?: string;
}

/** Throws unless the run was a replay that kept a screenshot and a tree of every action. */
async function examineReplay(runFolder: string): Promise<void> {
  const { tests } = fromJsonString(RunResultSchema, await readFile(join(runFolder, 'run.json'), 'utf8'));
  const steps = tests.flatMap((test) => test.steps);
  if (steps.some(({ learned, modelCalls }) => learned || modelCalls.length > 0)) throw new Error('it was no replay');
  for (const { before, description, source } of steps.flatMap(({ actions }) => actions)) {
    if (source === Source.PLANNER || !before?.screenshotKey) throw new Error(`no evidence of ${description}`);
    for (const key of [before.screenshotKey, before.treeKey]) await stat(join(runFolder, 'artifacts', key));
  }
}

export async function timeAgent(
  suite: Suite,
  { browser, workers, program = command }: Conditions,
  isReplay = true,
): Promise<Timed> {
  await suite.reset();
  const url = suite.url ? ['--url', suite.url] : [];
  const args = [program, 'run', ...suite.paths, ...url, '--workers', workers, '--json'];
  const timed = await timeNode(args, suite.folder, { ...secrets, QA_AGENT_BROWSER: browser }, [0, 1, 3]);
  const { runFolder, tests } = JSON.parse(timed.stdout) as JsonReport;
  const faults = tests.flatMap(({ name, verdict, reason }) => (verdict === 'passed' ? [] : `${name}: ${reason}`));
  if (faults.length > 0) throw new Error(faults.join('\n'));
  if (isReplay) await examineReplay(runFolder);
  return timed;
}

export async function timePlaywright(
  name: string,
  suite: Suite,
  { browser, workers }: Conditions,
  trace: 'on' | 'off',
): Promise<Timed> {
  await suite.reset();
  const program = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const args = [program, 'test', `${name}.spec.ts`, '--workers', workers, '--trace', trace];
  const env = {
    ...secrets,
    QA_AGENT_BROWSER: browser,
    ...suite.env,
    ...(suite.url && { APP_URL: suite.url }),
    OUTPUT_FOLDER: join(suite.folder, 'traces'),
  };
  return timeNode(args, fileURLToPath(new URL('specs', import.meta.url)), env);
}

/** For the long suite only. */
export async function timeFloor(suite: Suite, { browser, workers }: Conditions, screenshots: boolean): Promise<Timed> {
  await suite.reset();
  const args = ['--import', 'tsx', 'floor.ts', workers, ...(screenshots ? ['screenshots'] : [])];
  const env = { ...suite.env, QA_AGENT_BROWSER: browser };
  return timeNode(args, fileURLToPath(new URL('long-suite', import.meta.url)), env);
}
