// One whole command of each tool, on a suite in its fresh state. Each answers with the time that it took.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Source, type TestResult } from '@qa-agent/proto';
import { runSuite } from './run-suite.ts';
import type { Suite } from './suite.ts';
import { secrets } from './suites.ts';
import { type Timed, timeNode } from './timing.ts';

export interface Conditions {
  browser: string;
  workers: string;
  /** Another checkout's built command. */
  program?: string;
}

/** Throws unless the run was a replay that kept a screenshot and a tree of every action. */
function examineReplay(tests: TestResult[]): void {
  const steps = tests.flatMap((test) => test.steps);
  if (steps.some(({ learned, modelCalls }) => learned || modelCalls.length > 0)) throw new Error('it was no replay');
  for (const { before, description, source } of steps.flatMap(({ actions }) => actions))
    if (source === Source.PLANNER || !before?.screenshotKey || !before.treeKey)
      throw new Error(`no evidence of ${description}`);
}

export async function timeAgent(
  suite: Suite,
  { browser, workers, program }: Conditions,
  isReplay = true,
): Promise<Timed> {
  const run = await runSuite(suite, ['--workers', workers], { ...secrets, QA_AGENT_BROWSER: browser }, program);
  if (run.faults.length > 0) throw new Error(run.faults.join('\n'));
  if (isReplay) examineReplay(run.tests);
  return run;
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

/** For the long suite only. The floor waits for no page to settle, so now and then a click misses, and it starts again. */
export async function timeFloor(suite: Suite, conditions: Conditions, screenshots: boolean, tries = 3): Promise<Timed> {
  await suite.reset();
  const { browser, workers } = conditions;
  const args = ['--import', 'tsx', 'floor.ts', workers, ...(screenshots ? ['screenshots'] : [])];
  const env = { ...suite.env, QA_AGENT_BROWSER: browser };
  return timeNode(args, fileURLToPath(new URL('long-suite', import.meta.url)), env).catch((error: Error) => {
    if (tries === 1) throw error;
    console.log('The floor did not come through, and starts again.');
    return timeFloor(suite, conditions, screenshots, tries - 1);
  });
}
