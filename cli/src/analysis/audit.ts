import { readdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { auditRun, type Finding, type StoredRun, toJsonFinding } from '@qa-agent/analysis/audit';
import type { AuditFinding, RunAudit, RunResult } from '@qa-agent/proto';
import { auditHash, printable, writeHtmlReport } from '@qa-agent/report';
import { readRun } from '@qa-agent/runner';
import { exitCodes } from '../exit.ts';

export interface FolderAudit {
  audit: RunAudit;
  /** Unset if the report could not be written. */
  reportPath?: string;
}

const mostEarlierRuns = 20;
const mostFoldersRead = 200;
const indent = ' '.repeat(15);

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

function linesOf({ area, message, place, pages }: AuditFinding): string[] {
  const variant = place?.variant ? ` [${place.variant}]` : '';
  const others = pages > 1 ? `; on ${pages} pages` : '';
  return [area.padEnd(indent.length) + message, `${indent}in "${place?.test}"${variant}, at "${place?.step}"${others}`];
}

export function auditInWords({ audit: { findings, unchecked, screens }, reportPath }: FolderAudit): string {
  const lines = [
    ...findings.flatMap(linesOf),
    `${findings.length} finding${findings.length === 1 ? '' : 's'} on ${screens} screen${screens === 1 ? '' : 's'}`,
    ...(unchecked.length > 0 ? ['', 'Not checked:', ...unchecked.map((line) => `  ${line}`)] : []),
    ...(reportPath ? ['', `Report: ${pathToFileURL(reportPath)}${auditHash}`] : []),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

/** With each screenshot as a path in the run's folder. */
export function jsonFindings({ findings }: RunAudit, folder: string): Finding[] {
  return findings.map(toJsonFinding).map((finding) => ({
    ...finding,
    screenshot: finding.screenshot && join(folder, 'artifacts', finding.screenshot),
  }));
}

export async function auditCommand(options: { run: string; json?: boolean }): Promise<number> {
  const folder = resolve(options.run);
  const audited = await auditFolder(folder);
  const { screens, unchecked } = audited.audit;
  const findings = jsonFindings(audited.audit, folder);
  const document = { version: 1, findings, screens, unchecked, report: audited.reportPath };
  process.stdout.write(options.json ? `${JSON.stringify(document, null, 2)}\n` : auditInWords(audited));
  return exitCodes.ok;
}
