// Can a verdict be trusted? Draws faults and harmless changes for flows on real apps, and runs them with no model.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import pLimit from 'p-limit';
import { idOf } from '../real-apps/flows.ts';
import { AppPool } from '../trust/app-pool.ts';
import { type Case, drawCases, fewestCases } from '../trust/draw.ts';
import { copyFlows, type Flow, flows } from '../trust/flows.ts';
import { type HealthyRun, healthyRunOf, runHealthy, type Traffic } from '../trust/healthy-run.ts';
import { runFlow } from '../trust/run-flow.ts';
import { conditionsOf, figuresByKind, findingsOf, type Outcome, outcomeOf } from '../trust/score.ts';
import { inRepository } from './run-program.ts';
import { inSeededOrder } from './seeded-order.ts';

const singlePageApps = ['node-red', 'tiddlywiki'];
const memory = '.qa-agent/memory';

const atLeast =
  (least: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Give a whole number from ${least}.`);
    return Number(text);
  };

const program = new Command('bench:trust')
  .option('--seed <n>', 'what the cases are drawn by', '1')
  .option('--cases <n>', 'how many faults, and how many harmless changes', atLeast(fewestCases), 100)
  .option('--only <pattern>', 'run only the cases whose id matches', (text) => new RegExp(text))
  .option('--workers <n>', 'how many cases run at once', atLeast(1), 5)
  .option('--command <path>', "another build's dist/qa-agent.js", inRepository('dist/qa-agent.js'))
  .option('--keep', "keep each case's report")
  .option('--reuse <folder>', 'take the healthy runs from the folder that --keep left')
  .parse();
const options = program.opts<{
  seed: string;
  cases: number;
  only?: RegExp;
  workers: number;
  command: string;
  keep?: boolean;
  reuse?: string;
}>();
const command = resolve(options.command);
for (const path of [command, options.reuse]) if (path && !existsSync(path)) program.error(`${path} does not exist`);

const began = Date.now();
const root = mkdtempSync(join(tmpdir(), 'qa-trust-'));
const apps = new AppPool();
const limit = pLimit(options.workers);
const healthyFolderOf = (flow: Flow): string => join(root, 'healthy', idOf(flow));

async function learn(flow: Flow): Promise<HealthyRun[]> {
  const folder = healthyFolderOf(flow);
  const file = join(folder, 'traffic.json');
  const traffic = existsSync(file)
    ? (JSON.parse(readFileSync(file, 'utf8')) as Traffic)
    : await apps.use(flow.app, (app) => runHealthy(app, flow, command, folder));
  if (typeof traffic === 'string') {
    console.log(`${idOf(flow)} is left out, because its healthy run went wrong: ${traffic}`);
    return [];
  }
  writeFileSync(file, JSON.stringify(traffic));
  return [healthyRunOf(flow, traffic)];
}

/** As on a fresh CI machine: the flows and their committed memory, and nothing else of the healthy run. */
async function runCase(drawn: Case): Promise<Outcome> {
  const { id, flow, tampering, detail } = drawn;
  const [folder, learned] = [join(root, 'cases', id), join(healthyFolderOf(flow), memory)];
  copyFlows(folder);
  if (existsSync(learned)) cpSync(learned, join(folder, memory), { recursive: true });
  const start = Date.now();
  const run = await apps
    .use(flow.app, (app) => runFlow(app, flow, { command, folder, tampering }))
    .catch((error: unknown) => ({ verdict: 'no verdict', reason: String(error), bugs: [], attempts: [] }));
  console.error(`${id} (${detail}): ${run.verdict} in ${Math.round((Date.now() - start) / 1000)} s`);
  if (options.keep) writeFileSync(join(folder, 'attempts.json'), JSON.stringify(run.attempts));
  else rmSync(folder, { recursive: true });
  return outcomeOf(drawn, run);
}

async function measure(): Promise<boolean> {
  if (options.reuse) cpSync(join(options.reuse, 'healthy'), join(root, 'healthy'), { recursive: true });
  const runs = (await limit.map(inSeededOrder(flows, 'mixed', idOf), learn)).flat();
  const names = [...new Set(runs.map(({ flow }) => flow.app))];
  console.log(`${runs.length} of ${flows.length} flows passed when healthy, on ${names.join(', ')}`);
  if (names.length < 3 || !names.some((name) => singlePageApps.includes(name))) {
    throw new Error('The benchmark needs flows that pass on three apps, one of them a single-page app');
  }
  const cases = drawCases(runs, options.seed, options.cases).filter(({ id }) => options.only?.test(id) ?? true);
  if (cases.length === 0) throw new Error(`No case matches ${options.only}`);

  // Mixed, so that cases which mostly wait run beside those which keep a core busy.
  const mixed = inSeededOrder(cases, options.seed, ({ id }) => id);
  const running = new Map(mixed.map((drawn) => [drawn, limit(runCase, drawn)]));
  const outcomes = await Promise.all(cases.flatMap((drawn) => running.get(drawn) ?? []));

  for (const outcome of outcomes) {
    const [findings, { id, detail, verdict, reason }] = [findingsOf(outcome), outcome];
    if (findings.length > 0) console.log(`\n${id} (${detail})\n  ${findings.join('\n  ')}\n  ${verdict}: ${reason}`);
  }
  console.table(figuresByKind(outcomes));
  const conditions = conditionsOf(outcomes);
  for (const { figure, met } of conditions) console.log(`${met ? 'met    ' : 'NOT MET'} ${figure}`);
  console.log(`Seed ${options.seed}, ${outcomes.length} cases, ${((Date.now() - began) / 60_000).toFixed(1)} minutes`);
  return conditions.every(({ met }) => met);
}

// Each app's server adds a listener.
process.setMaxListeners(0);
// Exiting ends the apps' servers, which a signal by itself would not.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
try {
  process.exitCode = (await measure()) ? 0 : 1;
} finally {
  limit.clearQueue();
  await apps.stop();
  if (options.keep) console.log(`The reports are in ${root}`);
  else rmSync(root, { recursive: true, force: true });
}
