import { readRun } from '@qa-agent/runner';
import { exitCodes } from '../exit.ts';
import { findRun } from '../find-run.ts';
import { readTriage } from '../triage/stored-triage.ts';
import { jobSummary } from './job-summary.ts';

export async function summaryCommand({ folder, run }: { folder: string; run?: string }): Promise<number> {
  const runFolder = await findRun(folder, run);
  process.stdout.write(jobSummary((await readRun(runFolder)).run, await readTriage(runFolder)));
  return exitCodes.ok;
}
