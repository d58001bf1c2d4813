import { jobSummary } from '@qa-agent/analysis/job-summary';
import { findRun, readRun } from '@qa-agent/runner';
import { readTriage } from '@qa-agent/runner/triage';
import { exitCodes } from '../exit.ts';

export async function summary({ folder, run }: { folder: string; run?: string }): Promise<number> {
  const runFolder = await findRun(folder, run);
  process.stdout.write(jobSummary((await readRun(runFolder)).run, await readTriage(runFolder)));
  return exitCodes.ok;
}
