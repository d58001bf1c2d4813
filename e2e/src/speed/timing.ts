import { execFile } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const command: string = fileURLToPath(new URL('../../../dist/qa-agent.js', import.meta.url));

export interface Timed {
  ms: number;
  /** Of the whole machine, since a browser that is killed reports none of its own. */
  cpuMs: number;
  stdout: string;
}

const busyMs = (): number =>
  cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0);

/** Runs Node from start to exit. Throws, with what it printed, unless it exits with one of `codes`. */
export async function timeNode(
  args: string[],
  cwd?: string,
  env: Record<string, string> = {},
  codes = [0],
): Promise<Timed> {
  const options = { cwd, env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env }, maxBuffer: 2 ** 29 };
  const [startedAtMs, busyBeforeMs] = [performance.now(), busyMs()];
  const { stdout } = await promisify(execFile)(process.execPath, args, options).catch((error) => {
    if (codes.includes(error.code)) return error as Timed;
    throw new Error(`${error.message}\n${error.stdout.slice(-3000)}`);
  });
  return { ms: performance.now() - startedAtMs, cpuMs: busyMs() - busyBeforeMs, stdout };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

export type Clock = 'ms' | 'cpuMs';

export const shareOf = (ours: Timed[], theirs: Timed[], clock: Clock = 'ms'): number =>
  median(ours.map((one) => one[clock])) / median(theirs.map((one) => one[clock]));

/** The median, then the least and the most. */
export function inSeconds(runs: Timed[], clock: Clock = 'ms'): string {
  const timesMs = runs.map((one) => one[clock]);
  const [middle, least, most] = [median(timesMs), Math.min(...timesMs), Math.max(...timesMs)].map((ms) =>
    (ms / 1000).toFixed(2),
  );
  return `${middle} s (${least}-${most})`;
}

/** Gives each contender a turn in each round, in an order that rotates. Rounds that only warm caches are dropped. */
export async function interleave<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<Timed>>,
  warmUps = 1,
): Promise<Record<Name, Timed[]>> {
  const names = Object.keys(contenders) as Name[];
  const times = Object.fromEntries(names.map((name) => [name, [] as Timed[]])) as Record<Name, Timed[]>;
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const name of [...names.slice(round % names.length), ...names.slice(0, round % names.length)]) {
      const timed = await contenders[name]();
      if (round >= warmUps) times[name].push(timed);
    }
  }
  return times;
}
