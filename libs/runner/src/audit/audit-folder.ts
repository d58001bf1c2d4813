import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { auditRun, type StoredRun } from '@qa-agent/analysis/audit';
import type { RunAudit, RunResult } from '@qa-agent/proto';
import { writeHtmlReport } from '@qa-agent/report';
import { readRun } from '../stored-run.ts';

export interface FolderAudit {
  audit: RunAudit;
  /** Unset if the report could not be written. */
  reportPath?: string;
}

const mostEarlierRuns = 20;
const mostFoldersRead = 200;

/** The latest runs beside this one that share a test with it. A folder that is not a finished run is passed over. */
async function runsBefore(run: RunResult, folder: string): Promise<StoredRun[]> {
  const tests = new Set(run.tests.map(({ name }) => name));
  const names = (await readdir(dirname(folder))).sort().reverse();
  const own = names.indexOf(run.id);
  const earlier: StoredRun[] = [];
  for (const name of names.slice(own + 1, own + 1 + mostFoldersRead)) {
    const other = await readRun(join(dirname(folder), name)).catch(() => undefined);
    if (other && other.run.startedAtMs < run.startedAtMs && other.run.tests.some(({ name }) => tests.has(name)))
      earlier.push(other);
    if (earlier.length === mostEarlierRuns) break;
  }
  return earlier;
}

/** Audits a run, and adds the findings to its report. */
export async function auditFolder(folder: string): Promise<FolderAudit> {
  const { run, artifacts } = await readRun(folder);
  const audit = await auditRun({ run, artifacts }, await runsBefore(run, folder));
  const reportPath = await writeHtmlReport(run, { folder, artifacts, audit }).catch((error: Error) => {
    console.error(`The findings could not be added to the report: ${error.message}`);
    return undefined;
  });
  return { audit, reportPath };
}
