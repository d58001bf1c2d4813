// Puts the long suite through the whole cluster stack, and through the local runner. See docs/figures.md.
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { startCluster } from '../cluster/cluster.ts';
import { measureUse, type Use } from '../speed/footprint.ts';
import { startLongSuite } from '../speed/long-suite/project.ts';
import { runSuite, type SuiteRun } from '../speed/run-suite.ts';
import { command, median } from '../speed/timing.ts';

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

/** `work` gets the function that runs the suite on a new cluster. */
async function withCluster<Result>(
  start: typeof startCluster,
  program: string,
  work: (run: () => Promise<SuiteRun & { samples: Samples }>) => Promise<Result>,
): Promise<Result> {
  // The stall limit is the product's own, not the tests' generous one.
  const cluster = await start({ env: { QA_AGENT_BROWSER_SLOTS: browsers, QA_AGENT_STALL_SECONDS: '5' } });
  const pids = Object.fromEntries(Object.values(cluster.parts).map(({ name, pid }) => [name, pid]));
  async function run(): Promise<SuiteRun & { samples: Samples }> {
    const samples = [measureUse(pids)];
    const timer = setInterval(() => samples.push(measureUse(pids)), sampleMs);
    try {
      const timed = await runSuite(suite, [...workers, '--server', cluster.url], cluster.clientEnv, program);
      return { ...timed, samples: [...samples, measureUse(pids)] };
    } finally {
      clearInterval(timer);
    }
  }
  return work(run).finally(() => cluster.stop());
}

function report(what: string, value: number, limit: number): void {
  console.log(
    `${what}: ${Number(value.toFixed(2))} (${value <= limit ? 'at most' : 'OVER'} ${Number(limit.toFixed(2))})`,
  );
  if (!(value <= limit)) process.exitCode = 1;
}

function reportUse(title: string, samples: Samples): void {
  console.log(title);
  const megabytesIn = (name: string, from: number, to: number): number =>
    median(
      samples.slice(from * samples.length, Math.ceil(to * samples.length)).map((one) => one[name]?.megabytes ?? 0),
    );
  const parts = Object.keys(samples[0] ?? {}).map((name) => ({
    name,
    cpuMs: (1000 * ((samples.at(-1)?.[name]?.cpuSeconds ?? 0) - (samples[0]?.[name]?.cpuSeconds ?? 0))) / count,
    early: megabytesIn(name, 0.25, 0.5),
    late: megabytesIn(name, 0.75, 1),
  }));
  const rowOf = ({ name, cpuMs, early, late }: (typeof parts)[number]): [string, object] => [
    name,
    {
      'CPU ms a test': Math.round(cpuMs),
      'MB, second quarter': Math.round(early),
      'MB, last quarter': Math.round(late),
    },
  ];
  console.table(Object.fromEntries(parts.map(rowOf)));

  const ours = parts.filter(({ name }) => !['temporal', 'nats', 'postgres', 's3'].includes(name));
  const totals = samples.map((sample) => Object.values(sample).reduce((sum, { megabytes }) => sum + megabytes, 0));
  report('Peak GB of the whole stack', Math.max(...totals) / 1024, 4);
  report("Most growth in a service's memory", Math.max(...ours.map(({ early, late }) => late / early)), 1.2);
}

/** Only this build's runs are held to its limit of size. */
function reportResults(runs: SuiteRun[], otherBuilds: SuiteRun[] = []): void {
  const faults = [...runs, ...otherBuilds].flatMap((run) => run.faults);
  for (const fault of faults) console.log(fault);
  report('Tests that flaked', faults.length, 0);
  report('MB stored by a passing test', Math.max(...runs.map(({ mostBytes }) => mostBytes)) / 1e6, 1);
}

const seconds = ({ ms }: SuiteRun): string => `${(ms / 1000).toFixed(0)} s`;

/** Each side runs twice, since a first run also makes its baselines, which `memory push` does not copy. */
async function compareWithLocal(): Promise<void> {
  const localFirst = await runSuite(suite, workers);
  const [first, replay] = await withCluster(startCluster, command, async (run) => [await run(), await run()] as const);
  const local = await runSuite(suite, workers);
  reportUse('The first run', first.samples);
  reportUse('The replay', replay.samples);
  reportResults([localFirst, first, replay, local]);
  console.log(`First runs: the cluster's ${seconds(first)}, and the local runner's ${seconds(localFirst)}`);
  report(`The cluster's ${seconds(replay)}, over the local runner's ${seconds(local)}`, replay.ms / local.ms, 1.25);
}

/** Both start with no memory, since an earlier release cannot read this one's. */
async function compareWith(checkout: string): Promise<void> {
  const { startCluster: startOther } = await import(
    pathToFileURL(resolve(checkout, 'e2e/src/cluster/cluster.ts')).href
  );
  const other = await withCluster(startOther, resolve(checkout, 'dist/qa-agent.js'), (run) => run());
  const ours = await withCluster(startCluster, command, (run) => run());
  reportUse('This build', ours.samples);
  reportResults([ours], [other]);
  report(`This build's ${seconds(ours)}, over the other's ${seconds(other)}`, ours.ms / other.ms, 0.75);
}

await (values.against ? compareWith(values.against) : compareWithLocal()).finally(() =>
  Promise.all([suite.stop(), rm(suite.folder, { recursive: true })]),
);
