import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { exitCode, toJsonReport, toJunit } from '@qa-agent/report';
import { watchForInterruption } from '../interruption.ts';
import { type LocalRunOptions, runLocally } from '../local-run.ts';

export interface RunOptions extends Omit<LocalRunOptions, 'env' | 'stream' | 'interruption'> {
  json?: boolean;
  junit?: string;
}

export async function run({ json, junit, ...options }: RunOptions): Promise<number> {
  const stream = json ? process.stderr : process.stdout;
  const { result, ...paths } = await runLocally({
    ...options,
    env: process.env,
    stream,
    interruption: watchForInterruption(),
  });
  if (json) process.stdout.write(`${JSON.stringify(toJsonReport(result, paths), null, 2)}\n`);
  if (junit) {
    const path = resolve(options.folder, junit);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, toJunit(result));
  }
  return exitCode(result);
}
