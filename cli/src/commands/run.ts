import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { exitCode, toJsonReport, toJunit } from '@qa-agent/report';
import { type LocalRunOptions, runLocally } from '@qa-agent/runner';
import { watchForInterruption } from '../interruption.ts';

export interface RunOptions extends Omit<LocalRunOptions, 'env' | 'stream' | 'interruption'> {
  json?: boolean;
  junit?: string;
  server?: string;
  project?: string;
}

export async function run({ json, junit, server, project, ...options }: RunOptions): Promise<number> {
  const stream = json ? process.stderr : process.stdout;
  const given = { ...options, env: process.env, stream, interruption: watchForInterruption() };
  const { result, ...paths } =
    server === undefined
      ? await runLocally(given)
      : await (await import('../cluster/remote-run.ts')).runRemotely({ ...given, server, project });
  if (options.audit && !given.interruption.aborted) {
    const { auditFolder, auditInWords } = await import('../analysis/audit.ts');
    stream.write(`\n${auditInWords(await auditFolder(paths.runFolder))}`);
  }
  if (json) process.stdout.write(`${JSON.stringify(toJsonReport(result, paths), null, 2)}\n`);
  if (junit) {
    const path = resolve(options.folder, junit);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, toJunit(result));
  }
  return exitCode(result);
}
