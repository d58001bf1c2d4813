import { resolve } from 'node:path';
import { exitCode, toAnnotations, toJsonReport, toJunit } from '@qa-agent/report';
import { type LocalRun, type LocalRunOptions, readBundle } from '@qa-agent/runner';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';
import { writeOut } from '../print.ts';
import { type Place, runnerAt } from '../runner.ts';

export interface Outputs {
  folder: string;
  json?: boolean;
  junit?: string;
}

export interface RunOptions extends Omit<LocalRunOptions, 'env' | 'stream' | 'interruption'>, Place, Outputs {
  list?: boolean;
  watch?: boolean;
  debug?: boolean;
  stopAt?: string;
}

/** With `--json`, standard output is for the document alone. */
export const progressStream = ({ json }: Pick<Outputs, 'json'>): NodeJS.WriteStream =>
  json ? process.stderr : process.stdout;

/** Writes the JSON and JUnit that were asked for, and answers with the exit code. */
export async function writeOutputs({ result, ...paths }: LocalRun, { folder, json, junit }: Outputs): Promise<number> {
  if (json) process.stdout.write(`${JSON.stringify(toJsonReport(result, paths), null, 2)}\n`);
  if (junit) await writeOut(resolve(folder, junit), toJunit(result));
  return exitCode(result);
}

async function annotate({ result, runFolder }: LocalRun, options: Outputs): Promise<void> {
  const { GITHUB_ACTIONS, GITHUB_WORKSPACE: repository = options.folder } = process.env;
  if (GITHUB_ACTIONS !== 'true') return;
  const { tests = [] } = (await readBundle(runFolder, result)) ?? {};
  progressStream(options).write(toAnnotations(result, { folder: options.folder, repository, tests }));
}

export async function run({ list, watch, debug, stopAt, server, project, ...options }: RunOptions): Promise<number> {
  const runner = runnerAt({ server, project });
  if (list) return (await import('./list.ts')).list(options);
  const stream = progressStream(options);
  const given = { ...options, env: process.env, stream, interruption: watchForInterruption() };
  const { stdin: input } = process;
  if (watch) {
    const { watchTests } = await import('@qa-agent/runner/writing');
    await watchTests({ ...given, input, ran: (ran) => writeOutputs(ran, options) });
    return exitCodes.ok;
  }
  const ran =
    debug || stopAt
      ? await (await import('@qa-agent/runner/writing')).debugTests({ ...given, input, stopAt })
      : await runner(given);
  if (options.audit && !given.interruption.aborted) {
    await (await import('./audit.ts')).printAudit(ran.runFolder, stream);
  }
  await annotate(ran, options);
  return writeOutputs(ran, options);
}
