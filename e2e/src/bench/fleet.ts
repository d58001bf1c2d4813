// Puts hundreds of tests through the whole cluster stack, and through the local runner. See docs/figures.md.
import { rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { startJobBoard } from '../../../examples/job-board/server.ts';
import { startCluster } from '../cluster/cluster.ts';
import { createFleetProject, type FleetRun, runFleet } from '../speed/fleet-suite.ts';
import { measureUse, type Use } from '../speed/footprint.ts';
import { secrets } from '../speed/suites.ts';
import { command, median, timeNode } from '../speed/timing.ts';

const { values } = parseArgs({
  options: { tests: { type: 'string', default: '350' }, 'local-tests': { type: 'string' } },
});
const [count, localCount] = [Number(values.tests), Number(values['local-tests'] ?? values.tests)];
if (![count, localCount].every((tests) => Number.isInteger(tests) && tests >= 10 && tests <= 1000)) {
  console.error('usage: bench:fleet [--tests 10-1000] [--local-tests 10-1000]');
  process.exit(2);
}
const tenth = Math.round(count / 10);
const browsers = '4';
const sampleMs = 5000;

const board = await startJobBoard();
const folder = await createFleetProject(board.url);
const workers = ['--workers', browsers];
const samples: Record<string, Use>[] = [];

async function runOnCluster(): Promise<{ few: FleetRun; many: FleetRun }> {
  // The stall limit is the product's own, not the tests' generous one.
  const cluster = await startCluster({
    secrets,
    env: { QA_AGENT_BROWSER_SLOTS: browsers, QA_AGENT_STALL_SECONDS: '5' },
  });
  const server = ['--server', cluster.url];
  const run = (tests: number): Promise<FleetRun> => runFleet(folder, tests, [...workers, ...server], cluster.clientEnv);
  const pids = Object.fromEntries(Object.values(cluster.parts).map(({ name, pid }) => [name, pid]));
  const sample = (): number => samples.push(measureUse(pids));
  let timer: NodeJS.Timeout | undefined;
  try {
    await timeNode([command, 'memory', 'push', ...server], folder, cluster.clientEnv);
    const few = await run(tenth);
    sample();
    timer = setInterval(sample, sampleMs);
    const many = await run(count);
    sample();
    return { few, many };
  } finally {
    clearInterval(timer);
    await cluster.stop();
  }
}

await runFleet(folder, 1, []);
const { few, many } = await runOnCluster();
const local = await runFleet(folder, localCount, workers);
await Promise.all([board.close(), rm(folder, { recursive: true })]);

const megabytesIn = (name: string, from: number, to: number): number =>
  median(samples.slice(from * samples.length, Math.ceil(to * samples.length)).map((one) => one[name]?.megabytes ?? 0));
const parts = Object.keys(samples[0] ?? {}).map((name) => ({
  name,
  cpuMs: (1000 * ((samples.at(-1)?.[name]?.cpuSeconds ?? 0) - (samples[0]?.[name]?.cpuSeconds ?? 0))) / count,
  early: megabytesIn(name, 0.25, 0.5),
  late: megabytesIn(name, 0.75, 1),
}));
const rowOf = ({ name, cpuMs, early, late }: (typeof parts)[number]): [string, object] => [
  name,
  { 'CPU ms a test': Math.round(cpuMs), 'MB, second quarter': Math.round(early), 'MB, last quarter': Math.round(late) },
];
console.table(Object.fromEntries(parts.map(rowOf)));

function report(what: string, value: number, limit: number): void {
  console.log(
    `${what}: ${Number(value.toFixed(2))} (${value <= limit ? 'at most' : 'OVER'} ${Number(limit.toFixed(2))})`,
  );
  if (!(value <= limit)) process.exitCode = 1;
}

const faults = [few, many, local].flatMap((run) => run.faults);
const ours = parts.filter(({ name }) => !['temporal', 'nats', 'postgres', 's3'].includes(name));
const totals = samples.map((sample) => Object.values(sample).reduce((sum, { megabytes }) => sum + megabytes, 0));
for (const fault of faults) console.log(fault);
report(`Seconds for ${count} tests on the cluster`, many.ms / 1000, (600 * count) / 350);
const localInWords = `${(local.ms / 1000).toFixed(0)} s for ${localCount}`;
report(`A test's time, over the local runner's (${localInWords})`, many.ms / count / (local.ms / localCount), 1.5);
report(`Times the ${(few.ms / 1000).toFixed(0)} s of ${tenth} tests`, many.ms / few.ms, (1.2 * count) / tenth);
report('Tests that flaked or called a model', faults.length, 0);
report('Peak GB of the whole stack', Math.max(...totals) / 1024, 4);
report("Most growth in a service's memory", Math.max(...ours.map(({ early, late }) => late / early)), 1.2);
report('MB stored by a passing test', many.mostBytes / 1e6, 1);
