// From the tests that were read to those that this run carries out, here or on a cluster.

import { create } from '@bufbuild/protobuf';
import {
  type Bundle,
  type RunResult,
  ShardSchema,
  type Step,
  type Test,
  type TestResult,
  TestResultSchema,
  Verdict,
} from '@qa-agent/proto';
import { printable, type TerminalOptions } from '@qa-agent/report';
import { hashOfJson } from '@qa-agent/text/digest';
import { BadInput } from '../bad-input.ts';
import { runsFolder } from '../folders.ts';
import { readRun, runsIn } from '../stored-run.ts';

export interface Choice {
  /** One of `total` equal parts, counted from 1. */
  shard?: { number: number; total: number };
  /** Only the tests that did not pass in the latest run. */
  lastFailed?: boolean;
  /** How often each test runs. */
  repeat?: number;
  /** How often a test that does not pass is tried again. */
  retries?: number;
}

export interface Plan extends Pick<RunResult, 'skipped' | 'leftOut' | 'shard'> {
  bundle: Bundle;
}

// Every attempt's steps travel in one result.
const mostRetries = 9;
const mostTests = 100_000;

const testOf = ({ location, name, variant }: Test | TestResult): string =>
  JSON.stringify([location?.file, name, variant]);
const rowOf = (test: Test | TestResult): string => `${testOf(test)}${test.row?.id ?? ''}`;

function check({ shard, repeat = 1, retries = 0 }: Choice): void {
  const isWithin = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  if (!isWithin(retries, 0, mostRetries))
    throw new BadInput(`--retries must be a whole number from 0 to ${mostRetries}`);
  if (!isWithin(repeat, 1, 999)) throw new BadInput('--repeat must be a whole number from 1 to 999');
  if (shard && !(isWithin(shard.total, 1, 999) && isWithin(shard.number, 1, shard.total)))
    throw new BadInput('--shard must be a part from 1 to the number of parts, such as 1/3');
}

/** Dealt out in turn, since neighbours take alike times. Skipped tests take none, so they are dealt apart. */
export function inShard(tests: Test[], { number, total }: NonNullable<Choice['shard']>): Test[] {
  const dealt = { running: 0, skipped: 0 };
  return tests.filter(({ skip }) => dealt[skip ? 'skipped' : 'running']++ % total === number - 1);
}

/** A row that has been edited since has not passed either. */
export function notPassedIn({ tests }: RunResult): (test: Test) => boolean {
  const problems = tests.filter(({ verdict }) => verdict !== Verdict.PASSED);
  const [troubled, failed, known] = [problems.map(testOf), problems.map(rowOf), tests.map(rowOf)].map(
    (keys) => new Set(keys),
  ) as [Set<string>, Set<string>, Set<string>];
  return (test) => failed.has(rowOf(test)) || (troubled.has(testOf(test)) && !known.has(rowOf(test)));
}

/**
 * Positions, longest first, so that no worker starts a long test as the others end. A new test may have to learn.
 * One that takes turns with others keeps its place, since its time includes waiting for them.
 */
export function longestFirst(tests: Test[], last: RunResult | undefined): number[] {
  const took = new Map(last?.tests.map((test) => [rowOf(test), test.durationMs]));
  const times = tests.map((test) => took.get(rowOf(test)) ?? Number.MAX_SAFE_INTEGER);
  const takesTurns = tests.map(({ target }) => Boolean(target?.locks.length || target?.account));
  const free = [...tests.keys()].filter((at) => !takesTurns[at]).sort((a, b) => (times[b] ?? 0) - (times[a] ?? 0));
  let next = 0;
  return takesTurns.map((stays, at) => (stays ? at : (free[next++] as number)));
}

/** One worker keeps the order of the files, and so does a folder whose latest run cannot be read. */
export async function startingOrder(tests: Test[], workers: number, folder: string): Promise<number[]> {
  const matters = workers > 1 && tests.length > workers;
  return longestFirst(tests, matters ? await latestRun(folder).catch(() => undefined) : undefined);
}

async function latestRun(folder: string): Promise<RunResult | undefined> {
  const latest = (await runsIn(runsFolder(folder))).at(-1);
  return latest ? (await readRun(latest)).run : undefined;
}

/** Not the addresses or the variables' values, which may be each machine's own. */
function wholeOf({ tests, skills }: Bundle, { lastFailed = false, repeat = 1 }: Choice): string {
  const written = (...lists: Step[][]): string[] => lists.flat().map(({ source }) => source);
  const each = tests.map((test) => [
    ...[rowOf(test), test.skip, test.target?.name, test.target?.build],
    written(test.setup, test.steps, test.teardown),
  ]);
  const used = Object.keys(skills)
    .sort()
    .map((name) => written(skills[name]?.steps ?? []));
  return hashOfJson([each, used, lastFailed, repeat], 16);
}

const asSkipped = ({ name, location, target, variant, tags, owner, skip }: Test): TestResult =>
  create(TestResultSchema, { name, location, target: target?.name, variant, tags, owner, reason: skip });

export async function planRun(
  loaded: Bundle,
  options: Choice & { folder: string; vars?: Record<string, string>; stream: TerminalOptions['stream'] },
): Promise<Plan> {
  check(options);
  const { folder, stream, shard, lastFailed, repeat = 1, retries = 0 } = options;
  const set = new Set(loaded.tests.flatMap(({ variables }) => variables.map(({ name }) => name)));
  for (const name of Object.keys(options.vars ?? {}).filter((one) => !set.has(one)))
    stream.write(`! --var ${name} changes nothing, because none of these tests has \${${name}}\n`);
  // The shard comes first, so that a test is in the same one whatever each machine last ran.
  const own = shard ? inShard(loaded.tests, shard) : loaded.tests;
  const last = lastFailed ? await latestRun(folder) : undefined;
  if (lastFailed && !last)
    throw new BadInput('--last-failed needs an earlier run, and there is none under .qa-agent/runs/');
  const chosen = last ? own.filter(notPassedIn(last)) : own;
  if (chosen.length === 0 && loaded.tests.length > 0)
    stream.write(own.length > 0 ? 'None of these tests failed in the last run.\n' : 'This shard has no test.\n');

  const running = chosen.filter(({ skip }) => !skip);
  if (running.length * repeat > mostTests) throw new BadInput(`a run may have ${mostTests} tests; lower --repeat`);
  for (const name of new Set(running.flatMap(({ noRerun, name }) => (noRerun && repeat > 1 ? name : []))))
    stream.write(`! "${printable(name)}" runs once, because it says \`rerun: false\`\n`);
  const tests = running.flatMap((test) =>
    repeat === 1 || test.noRerun
      ? { ...test, retries }
      : Array.from({ length: repeat }, (_, at) => ({ ...test, retries, repetition: at + 1 })),
  );
  return {
    bundle: { ...loaded, tests },
    skipped: chosen.filter(({ skip }) => skip).map(asSkipped),
    leftOut: loaded.tests.length - chosen.length,
    shard: shard && create(ShardSchema, { ...shard, whole: wholeOf(loaded, options) }),
  };
}
