import { resolve } from 'node:path';
import { exitCode, toJsonReport, toJunit } from '@qa-agent/report';
import type { LocalRunOptions } from '@qa-agent/runner';
import { watchForInterruption } from '../interruption.ts';
import { writeOut } from '../print.ts';
import { type Place, runnerAt } from '../runner.ts';

export interface RunOptions extends Omit<LocalRunOptions, 'env' | 'stream' | 'interruption'>, Place {
  json?: boolean;
  junit?: string;
}

export async function run({ json, junit, server, project, ...options }: RunOptions): Promise<number> {
  const stream = json ? process.stderr : process.stdout;
  const given = { ...options, env: process.env, stream, interruption: watchForInterruption() };
  const { result, ...paths } = await runnerAt({ server, project })(given);
  if (options.audit && !given.interruption.aborted) {
    await (await import('./audit.ts')).printAudit(paths.runFolder, stream);
  }
  if (json) process.stdout.write(`${JSON.stringify(toJsonReport(result, paths), null, 2)}\n`);
  if (junit) await writeOut(resolve(options.folder, junit), toJunit(result));
  return exitCode(result);
}
