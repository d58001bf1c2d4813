import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const command: string = fileURLToPath(new URL('../../../dist/qa-agent.js', import.meta.url));

export interface Timed {
  ms: number;
  stdout: string;
}

/** Runs Node from start to exit. Throws, with what it printed, unless it exits with one of `codes`. */
export async function timeNode(
  args: string[],
  cwd?: string,
  env: Record<string, string> = {},
  codes = [0],
): Promise<Timed> {
  const options = { cwd, env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env }, maxBuffer: 2 ** 29 };
  const startedAtMs = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, args, options).catch((error) => {
    if (codes.includes(error.code)) return error as Timed;
    throw new Error(`${error.message}\n${error.stdout.slice(-3000)}`);
  });
  return { ms: performance.now() - startedAtMs, stdout };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

/** The median, then the least and the most. */
export function inSeconds(timesMs: number[]): string {
  const [middle, least, most] = [median(timesMs), Math.min(...timesMs), Math.max(...timesMs)].map((ms) =>
    (ms / 1000).toFixed(2),
  );
  return `${middle} s (${least}-${most})`;
}

/** Gives each contender a turn in each round, in an order that rotates. A first round warms caches, and is dropped. */
export async function interleave<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(contenders) as Name[];
  const times = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
  for (let round = 0; round <= rounds; round++) {
    for (const name of [...names.slice(round % names.length), ...names.slice(0, round % names.length)]) {
      const ms = await contenders[name]();
      if (round > 0) times[name].push(ms);
    }
  }
  return times;
}
