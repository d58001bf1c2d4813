// The configured models on MiniWoB++, judged by its own reward. See docs/figures.md.
import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { create } from '@bufbuild/protobuf';
import { shareInWords } from '@qa-agent/analysis/comparison';
import { createWebDevices } from '@qa-agent/devices/web';
import { TargetSchema } from '@qa-agent/proto';
import { summarize } from '@qa-agent/report';
import { runLocally } from '@qa-agent/runner';
import { targetDefaults } from '@qa-agent/test-language';
import { literal } from '@qa-agent/text/templates';
import pLimit from 'p-limit';
import { install } from '../real-apps/install.ts';
import { serveEpisode } from './miniwob/episode.ts';
import { inSeededOrder } from './seeded-order.ts';

interface Outcome {
  task: string;
  solved: boolean;
  /** Unset if the agent stopped before the episode ended. */
  reward: number | undefined;
  modelCalls: number;
  note: string;
}

const { values } = parseArgs({
  options: {
    set: { type: 'string', default: 'report' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
    workers: { type: 'string', default: '3' },
  },
});
const [tuningTasks, reportTasks] = [16, 36];
const viewport = { viewportWidth: 400, viewportHeight: 300 };
const settings = {
  targets: { default: { viewport: `${viewport.viewportWidth}x${viewport.viewportHeight}`, 'pixel-ratio': 2 } },
  models: { grounding: 'none' },
  budget: { actions: 12, time: '60m' },
};

/** No task for reporting is a variant of one for tuning, as click-tab-2-hard is of click-tab. */
function draw(names: string[]): Record<string, string[]> {
  const familyOf = (name: string): string => name.split('-').slice(0, 2).join('-');
  const shuffled = inSeededOrder(names, values.seed, (name) => name);
  const tuning = shuffled.slice(0, tuningTasks);
  const others = shuffled.filter((name) => !tuning.map(familyOf).includes(familyOf(name)));
  return { tuning, report: others.slice(0, reportTasks), all: shuffled };
}

const pages = join(await install('pip', 'miniwob', '1.1.0'), 'miniwob/html');
const names = readdirSync(join(pages, 'miniwob')).map((file) => file.replace(/\.html$/, ''));
const tasks = draw(names)[values.set]?.filter((name) => values.only?.split(',').includes(name) ?? true) ?? [];
if (tasks.length === 0 || !process.env.QA_AGENT_MODEL) {
  console.error('usage, with QA_AGENT_MODEL set: bench:miniwob [--set report|tuning|all] [--seed S] [--only A,B]');
  process.exit(2);
}
const root = mkdtempSync(join(tmpdir(), 'qa-miniwob-'));
const browser = createWebDevices({ programs: {} });

async function attempt(task: string): Promise<Outcome> {
  const { url, ...episode } = await serveEpisode(pages, task, values.seed);
  // The test is written from the goal, which only the page knows. The seed gives the same one at the next load.
  const device = await browser.open(create(TargetSchema, { ...targetDefaults, ...viewport, url }));
  await device.act({ kind: 'open', url });
  const goal = await episode.goal;
  await device.close();

  const folder = join(root, task);
  mkdirSync(folder);
  writeFileSync(join(folder, 'qa-agent.yaml'), JSON.stringify(settings));
  writeFileSync(join(folder, 'task.qa.yaml'), JSON.stringify({ url, rerun: false, steps: [{ do: literal(goal) }] }));
  const ended = new AbortController();
  let reward: number | undefined;
  void episode.reward.then((given) => {
    reward = given;
    ended.abort();
  });
  const { result } = await runLocally({
    folder,
    paths: [],
    env: process.env,
    devices: { open: browser.open, close: async () => undefined },
    stream: { write: () => undefined },
    interruption: ended.signal,
  }).finally(episode.close);

  const { modelCalls, verdict } = summarize(result);
  const note = reward === undefined ? `${verdict}: ${result.tests[0]?.reason}` : '';
  console.error(`${reward === 1 ? '✓' : '✗'} ${task} (${modelCalls} calls): ${goal} ${note}`);
  return { task, solved: reward === 1, reward, modelCalls, note: note.slice(0, 60) };
}

console.error(`${tasks.join(' ')}\nThe runs are in ${root}`);
const outcomes = await pLimit(Number(values.workers)).map(tasks, attempt).finally(browser.close);
console.table(outcomes);
const solved = outcomes.filter((outcome) => outcome.solved).length;
console.log(`Solved ${shareInWords(solved, tasks.length)}`);
