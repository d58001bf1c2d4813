// Puts the long suite through the whole cluster stack, and through the local runner. See docs/figures.md.
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { startCluster } from '../cluster/cluster.ts';
import { type FleetRun, runFleet } from '../speed/fleet-suite.ts';
import { measureUse, type Use } from '../speed/footprint.ts';
import { startLongSuite } from '../speed/long-suite/project.ts';
import { command, median, timeNode } from '../speed/timing.ts';

const { values } = parseArgs({ options: { tests: { type: 'string', default: '100' }, against: { type: 'string' } } });
const count = Number(values.tests);
if (!(Number.isInteger(count) && count >= 10 && count <= 1000)) {
  console.error('usage: bench:fleet [--tests 10-1000] [--against CHECKOUT]');
  process.exit(2);
}
const browsers = '4';
const sampleMs = 5000;
const workers = ['--workers', browsers];

const suite = await startLongSuite(count);
type Samples = Record<string, Use>[];

async function runOnCluster(start: typeof startCluster, program: string): Promise<FleetRun & { samples: Samples }> {
  // The stall limit is the product's own, not the tests' generous one.
  const cluster = await start({ env: { QA_AGENT_BROWSER_SLOTS: browsers, QA_AGENT_STALL_SECONDS: '5' } });
  const server = ['--server', cluster.url];
  const pids = Object.fromEntries(Object.values(cluster.parts).map(({ name, pid }) => [name, pid]));
  const samples: Samples = [];
  const sample = (): number => samples.push(measureUse(pids));
  const timer = setInterval(sample, sampleMs);
  try {
    // An earlier release cannot read this one's memory.
    if (program === command) await timeNode([program, 'memory', 'push', ...server], suite.folder, cluster.clientEnv);
    sample();
    const run = await runFleet(suite, [...workers, ...server], cluster.clientEnv, program);
    sample();
    return { ...run, samples };
  } finally {
    clearInterval(timer);
    await cluster.stop();
  }
}

async function runOnOther(checkout: string): Promise<FleetRun> {
  const other = await import(pathToFileURL(resolve(checkout, 'e2e/src/cluster/cluster.ts')).href);
  return runOnCluster(other.startCluster, resolve(checkout, 'dist/qa-agent.js'));
}

async function runAll(): Promise<[FleetRun, FleetRun & { samples: Samples }, FleetRun, FleetRun | undefined]> {
  const first = await runFleet(suite, workers);
  const [ours, local] = [await runOnCluster(startCluster, command), await runFleet(suite, workers)];
  return [first, ours, local, values.against ? await runOnOther(values.against) : undefined];
}

const [first, { samples, ...cluster }, local, other] = await runAll().finally(() =>
  Promise.all([suite.stop(), rm(suite.folder, { recursive: true })]),
);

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

const faults = [first, cluster, local].flatMap((run) => run.faults);
const ours = parts.filter(({ name }) => !['temporal', 'nats', 'postgres', 's3'].includes(name));
const totals = samples.map((sample) => Object.values(sample).reduce((sum, { megabytes }) => sum + megabytes, 0));
const seconds = ({ ms }: FleetRun): string => `${(ms / 1000).toFixed(0)} s`;
for (const fault of faults) console.log(fault);
report(`The cluster's ${seconds(cluster)}, over the local runner's ${seconds(local)}`, cluster.ms / local.ms, 1.25);
if (other)
  report(`Over the other's ${seconds(other)} (${other.faults.length} did not pass)`, cluster.ms / other.ms, 0.75);
report('Tests that flaked', faults.length, 0);
report('Peak GB of the whole stack', Math.max(...totals) / 1024, 4);
report("Most growth in a service's memory", Math.max(...ours.map(({ early, late }) => late / early)), 1.2);
report('MB stored by a passing test', cluster.mostBytes / 1e6, 1);
