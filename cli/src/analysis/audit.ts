import { readdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { audit } from '@qa-agent/audit';
import type { RunResult } from '@qa-agent/proto';
import { exitCodes } from '../exit.ts';
import { readRun } from './stored-run.ts';

const mostEarlierRuns = 20;

/** A folder beside it that is not a finished run is no part of its history. */
async function runsBefore(run: RunResult, folder: string): Promise<RunResult[]> {
  const names = (await readdir(dirname(folder)))
    .filter((name) => name < run.id)
    .sort()
    .slice(-mostEarlierRuns);
  const read = await Promise.allSettled(names.map((name) => readRun(join(dirname(folder), name))));
  return read.flatMap((one) => (one.status === 'fulfilled' && one.value.run.id !== run.id ? one.value.run : []));
}

export async function auditRun(options: { run: string; json?: boolean }): Promise<number> {
  const folder = resolve(options.run);
  const { run, artifacts } = await readRun(folder);
  const findings = (await audit(run, artifacts, await runsBefore(run, folder))).map((finding) => ({
    ...finding,
    screenshot: finding.screenshot && join(folder, 'artifacts', finding.screenshot),
  }));
  const lines = findings.map(
    ({ area, message, test, step }) => `${area.padEnd(14)}${message}\n${' '.repeat(14)}in "${test}", at "${step}"`,
  );
  const text = stripVTControlCharacters(
    [...lines, `${findings.length} finding${findings.length === 1 ? '' : 's'}`].join('\n'),
  );
  process.stdout.write(`${options.json ? JSON.stringify({ version: 1, findings }, null, 2) : text}\n`);
  return exitCodes.ok;
}
