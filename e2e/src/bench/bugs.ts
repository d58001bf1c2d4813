// Measures precision, recall and wrong passes over planted faults and healthy runs. See docs/figures.md.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createWebDevices } from '@qa-agent/devices/web';
import { type JsonTest, toJsonReport } from '@qa-agent/report';
import { runLocally } from '@qa-agent/runner';
import pLimit from 'p-limit';
import { faults } from '../bugs/bench/faults.ts';
import { noisy, outdated } from '../bugs/bench/healthy.ts';
import { startProxy } from '../bugs/bench/proxy.ts';
import type { Scenario } from '../bugs/bench/scenario.ts';
import { type Outcome, score } from '../bugs/bench/score.ts';
import { appFor, flows, stopApps } from './flow-apps.ts';

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    workers: { type: 'string', default: '3' },
    'model-only': { type: 'boolean', default: false },
    keep: { type: 'boolean', default: false },
  },
});

const root = mkdtempSync(join(tmpdir(), 'qa-bench-bugs-'));
const browser = createWebDevices({ programs: {} });
const baselines = new Map<string, Promise<string>>();

function copyOf(folder: string): string {
  const copy = mkdtempSync(join(root, 'project-'));
  cpSync(folder, copy, { recursive: true, filter: (path) => !path.endsWith(join('.qa-agent', 'runs')) });
  return copy;
}

async function runIn(
  folder: string,
  scenario: Pick<Scenario, 'flow' | 'board' | 'tamperings'>,
  env: NodeJS.ProcessEnv,
): Promise<JsonTest> {
  const proxy = await startProxy(await appFor(scenario.flow, scenario.board), scenario.tamperings);
  const { result, ...paths } = await runLocally({
    folder,
    paths: [`${scenario.flow}.qa.yaml`],
    env: { ...env, APP_URL: proxy.url },
    devices: { open: browser.open, close: async () => undefined },
    stream: { write: () => undefined },
    interruption: new AbortController().signal,
  }).finally(proxy.close);
  return toJsonReport(result, paths).tests[0] as JsonTest;
}

/** A project in which the flow has passed once, on the app with no noise. */
async function learn(flow: string): Promise<string> {
  const folder = copyOf(flows);
  const { verdict, reason } = await runIn(folder, { flow, tamperings: [] }, {});
  if (verdict !== 'passed') throw new Error(`${flow} does not pass on the healthy app: ${reason}`);
  return folder;
}

async function run(scenario: Scenario, env: NodeJS.ProcessEnv): Promise<Outcome> {
  const { flow, kind, name, isFirstRun } = scenario;
  if (!isFirstRun && !baselines.has(flow)) baselines.set(flow, learn(flow));
  const folder = copyOf(isFirstRun ? flows : ((await baselines.get(flow)) ?? flows));
  const test = await runIn(folder, scenario, env);
  const detail = test.bugs[0] ? `BUG ${test.bugs[0].title}` : [test.reason, ...test.warnings].join(' ');
  console.log(
    `${env.QA_AGENT_MODEL ?? 'no model'} | ${kind} | ${flow} | ${name} | ${test.verdict} | ${detail.slice(0, 400)}${options.keep ? ` | ${folder}` : ''}`,
  );
  if (!options.keep) rmSync(folder, { recursive: true });
  return { scenario, test };
}

async function measure(title: string, scenarios: Scenario[], env: NodeJS.ProcessEnv): Promise<string[]> {
  const only = new RegExp(options.only);
  const chosen = scenarios.filter(({ kind, flow, name }) => only.test(`${kind} | ${flow} | ${name}`));
  return score(title, await pLimit(Number(options.workers)).map(chosen, (scenario) => run(scenario, env)));
}

try {
  const all = [...outdated, ...faults, ...noisy];
  const model = process.env.QA_AGENT_MODEL;
  const sample = all.filter(({ needsEyes, isSampled }) => needsEyes || isSampled);
  if (!model) console.log('Set QA_AGENT_MODEL to measure the faults that need eyes too.');
  // Side by side, since the runs with a model mostly wait for it.
  const parts = await Promise.all([
    options['model-only'] ? [] : measure('With no model', all, {}),
    model ? measure(`With the model ${model}`, sample, process.env) : [],
  ]);
  const missed = parts.flat();
  for (const miss of missed) console.error(miss);
  process.exitCode = missed.length > 0 ? 1 : 0;
} finally {
  await Promise.allSettled([browser.close(), stopApps()]);
  if (!options.keep) rmSync(root, { recursive: true, force: true });
}
