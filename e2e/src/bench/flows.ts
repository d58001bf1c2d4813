// Learns every flow on the real apps with no model, then replays each. See docs/figures.md.
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createWebDevices } from '@qa-agent/devices/web';
import pLimit from 'p-limit';
import { type Flow, flows, idOf } from '../real-apps/flows.ts';
import { type AppName, launch, oldestOf } from '../real-apps/launch.ts';
import type { RealApp } from '../real-apps/real-app.ts';
import { actionsOf, copyFlows, type FlowRun, passed, runFlow, runInWords } from '../real-apps/run-flow.ts';

const { values } = parseArgs({
  options: {
    replays: { type: 'string', default: '20' },
    only: { type: 'string', default: '' },
    workers: { type: 'string', default: '2' },
  },
});
const [replays, workers] = [Number(values.replays), Number(values.workers)];
const chosen = flows.filter((flow) => idOf(flow).includes(values.only));
if (!(replays >= 1 && workers >= 1 && chosen.length > 0)) {
  console.error('usage: bench:flows [--replays N] [--only PART-OF-A-NAME] [--workers N]');
  process.exit(2);
}

const wantedShare = 0.995;
const folder = copyFlows();
const devices = createWebDevices({ programs: {} });
const limit = pLimit(workers);
const apps = new Map<AppName, RealApp>();
const learned = new Set<Flow>();
const replayed = new Map<Flow, FlowRun[]>(chosen.map((flow) => [flow, []]));
let isInterrupted = false;
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    isInterrupted = true;
  });
}

const isCleanReplay = (run: FlowRun): boolean =>
  passed(run) && actionsOf(run).every(({ source }) => source === 'memory');

/** Round 0 learns. An app's flows share its store, so they take turns. */
async function runRound(name: AppName, app: RealApp, round: number): Promise<void> {
  for (const flow of chosen.filter((one) => one.app === name && (round === 0 || learned.has(one)))) {
    const run = await limit(() => (isInterrupted ? undefined : runFlow(app, flow, { folder, devices })));
    if (!run) return;
    const isGood = round === 0 ? passed(run) && run.test.memorySaved : isCleanReplay(run);
    if (round > 0) replayed.get(flow)?.push(run);
    else if (isGood) learned.add(flow);
    if (isGood) rmSync(run.runFolder, { recursive: true });
    else console.log(`${idOf(flow)}, round ${round}: ${runInWords(run)}\n  ${run.runFolder}`);
  }
}

try {
  for (const name of new Set(chosen.map(({ app }) => app))) apps.set(name, await launch(name, oldestOf(name)));
  for (let round = 0; round <= replays && !isInterrupted; round++) {
    await Promise.all([...apps].map(([name, app]) => runRound(name, app, round)));
    console.log(`${round === 0 ? 'Learning' : `Round ${round} of ${replays}`} has ended.`);
  }
} finally {
  await Promise.all([devices.close(), ...[...apps.values()].map((app) => app.stop())]);
}

const medianSeconds = (runs: FlowRun[]): number =>
  Math.round((runs.map(({ test }) => test.durationMs).sort((a, b) => a - b)[runs.length >> 1] ?? 0) / 100) / 10;
const rowOf = ([flow, runs]: [Flow, FlowRun[]]): [string, object] => [
  idOf(flow),
  {
    learned: learned.has(flow),
    replays: runs.length,
    passed: runs.filter(isCleanReplay).length,
    seconds: medianSeconds(runs),
  },
];
console.table(Object.fromEntries([...replayed].map(rowOf)));

const all = [...replayed.values()].flat();
const passes = all.filter(isCleanReplay).length;
const modelCalls = all.reduce((sum, { test }) => sum + test.modelCalls, 0);
const wrongPasses = all.filter(({ test, done }) => test.verdict === 'passed' && !done).length;
console.log(`Learned: ${learned.size} of ${chosen.length} flows`);
console.log(`Replays passed: ${passes} of ${all.length} (${((100 * passes) / (all.length || 1)).toFixed(1)}%)`);
console.log(`Model calls: ${modelCalls}\nWrong passes: ${wrongPasses}`);

const isFlawless = learned.size === chosen.length && passes === all.length;
if (isFlawless) rmSync(folder, { recursive: true });
const isMet = learned.size === chosen.length && passes >= all.length * wantedShare && modelCalls + wrongPasses === 0;
process.exitCode = isMet && !isInterrupted ? 0 : 1;
