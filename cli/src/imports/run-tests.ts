import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { toJsonReport } from '@qa-agent/report';
import { BadInput } from '@qa-agent/runner/bad-input';
import * as z from 'zod';
import { runnerAt } from '../runner.ts';
import { checked } from './checked.ts';
import { environmentIn } from './environment.ts';
import type { RunOptions } from './options.ts';
import type { RunResult } from './results.ts';

const [text, texts, flag] = [z.string().optional(), z.array(z.string()).optional(), z.boolean().optional()];
const format = z.strictObject({
  folder: text,
  paths: texts,
  tags: texts,
  name: text,
  variant: texts,
  target: text,
  url: text,
  vars: z.record(z.string(), z.string()).optional(),
  shard: z.strictObject({ number: z.int(), total: z.int() }).optional(),
  lastFailed: flag,
  retries: z.int().optional(),
  repeat: z.int().optional(),
  workers: z.int().positive().optional(),
  frozen: flag,
  accept: flag,
  headed: flag,
  server: text,
  project: text,
  env: z.custom<object>((env) => env instanceof Object).optional(),
  output: z.object({ write: z.function() }).optional(),
  signal: z.instanceof(AbortSignal).optional(),
} satisfies Record<keyof RunOptions, z.ZodType>);

export async function runTests(options: RunOptions): Promise<RunResult> {
  const { server, project, tags, output, signal, paths = [], ...rest } = checked('run()', format, options);
  if (options.frozen && options.accept) throw new BadInput('run(): "accept" cannot be used with "frozen"');
  const folder = resolve(options.folder ?? '.');
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new BadInput(`run(): ${folder} is no folder`);
  const { result, ...written } = await runnerAt({ server, project })({
    ...rest,
    folder,
    paths,
    tag: tags,
    env: environmentIn(folder, options.env),
    stream: output ?? { write: () => undefined },
    interruption: AbortSignal.any(signal ? [signal] : []),
  });
  return toJsonReport(result, written);
}
