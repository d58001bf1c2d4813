// One app's part of the drift benchmark: learn on its old version, then run on its new one.
import type { Browser } from '@playwright/test';
import { type Flow, idOf } from './flows.ts';
import { type Age, type AppName, launch } from './launch.ts';
import type { RealApp } from './real-app.ts';
import { actionsOf, type FlowOptions, passed, runFlow, runInWords } from './run-flow.ts';
import { runPlaywright } from './run-playwright.ts';
import { type Traces, tracesOf, wrongActions } from './wrong-actions.ts';

export interface Attempt {
  survived: boolean;
  wrongPass: boolean;
  wrongActions: string[];
  replayed: number;
  modelCalls: number;
}

export interface Trial {
  flow: Flow;
  /** Set if the flow was learned, and the store agreed. */
  learned?: { actions: number; traces: Traces };
  alone?: Attempt;
  withModel?: Attempt;
  script?: { onOld: boolean; survived?: boolean; wrongPass?: boolean };
}

async function withApp(name: AppName, age: Age, work: (app: RealApp) => Promise<void>): Promise<void> {
  const app = await launch(name, age, { witness: true });
  await work(app).finally(app.stop);
}

async function attempt(app: RealApp, { flow, learned }: Trial, options: FlowOptions): Promise<Attempt | undefined> {
  if (!learned) return undefined;
  // Frozen, so that no flow gains from another's healing.
  const run = await runFlow(app, flow, { ...options, frozen: true });
  const wrong = wrongActions(tracesOf(app, run.changes), learned.traces);
  const isUnwitnessed = actionsOf(run).length > 0 && app.touched().length === 0;
  if (isUnwitnessed) wrong.push('the page gave no record of what was touched');
  console.log(`${idOf(flow)} on ${app.version}, ${options.env ? 'with the' : 'no'} model: ${runInWords(run)}`);
  for (const finding of wrong)
    console.log(`  WRONG: ${finding}; on the old version: ${[...new Set(learned.traces.touched)].join(', ')}`);
  return {
    survived: passed(run),
    wrongPass: run.test.verdict === 'passed' && !run.done,
    wrongActions: wrong,
    replayed: actionsOf(run).filter(({ source }) => source === 'memory').length,
    modelCalls: run.test.modelCalls,
  };
}

/** With `env`, which names a model, the flows that did not survive alone run again. */
export async function tryAgent(name: AppName, trials: Trial[], { env, ...options }: FlowOptions): Promise<void> {
  await withApp(name, 'old', async (app) => {
    for (const trial of trials) {
      const run = await runFlow(app, trial.flow, options);
      console.log(`${idOf(trial.flow)} on ${app.version}, learning: ${runInWords(run)}`);
      if (passed(run)) trial.learned = { actions: actionsOf(run).length, traces: tracesOf(app, run.changes) };
    }
  });
  await withApp(name, 'new', async (app) => {
    for (const trial of trials) {
      trial.alone = await attempt(app, trial, options);
      if (env && !trial.alone?.survived) trial.withModel = await attempt(app, trial, { ...options, env });
    }
  });
}

export async function tryPlaywright(name: AppName, trials: Trial[], browser: Browser): Promise<void> {
  for (const age of ['old', 'new'] as const) {
    await withApp(name, age, async (app) => {
      for (const trial of trials) {
        const { error, done } = await runPlaywright(browser, app, trial.flow);
        const outcome = error ?? (done ? 'passed' : 'passed, but the store does not show it done');
        console.log(`${idOf(trial.flow)} on ${app.version}, Playwright: ${outcome}`);
        const survived = !error && done;
        trial.script = trial.script ? { ...trial.script, survived, wrongPass: !error && !done } : { onOld: survived };
      }
    });
  }
}
