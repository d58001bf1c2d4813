// One whole command of each tool, on a suite in its fresh state. Each answers with the time that it took.
import { readFile, rm, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fromJsonString } from '@bufbuild/protobuf';
import { RunResultSchema, Source } from '@qa-agent/proto';
import type { JsonReport } from '@qa-agent/report';
import { type Suite, secrets } from './suites.ts';
import { command, timeNode } from './timing.ts';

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
): Promise<number> {
  await suite.reset();
  const args = [program, 'run', ...suite.paths, '--url', suite.url, '--workers', workers, '--json'];
  const { ms, stdout } = await timeNode(args, suite.folder, { ...secrets, QA_AGENT_BROWSER: browser });
  const { runFolder } = JSON.parse(stdout) as JsonReport;
  if (isReplay) await examineReplay(runFolder);
  await rm(runFolder, { recursive: true });
  return ms;
}

export async function timePlaywright(
  name: string,
  suite: Suite,
  { browser, workers }: Conditions,
  trace: 'on' | 'off',
): Promise<number> {
  await suite.reset();
  const program = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const args = [program, 'test', `${name}.spec.ts`, '--workers', workers, '--trace', trace];
  const env = {
    ...secrets,
    QA_AGENT_BROWSER: browser,
    APP_URL: suite.url,
    OUTPUT_FOLDER: join(suite.folder, 'traces'),
  };
  return (await timeNode(args, fileURLToPath(new URL('specs', import.meta.url)), env)).ms;
}
