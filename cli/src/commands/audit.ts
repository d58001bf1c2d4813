import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Finding, toJsonFinding } from '@qa-agent/analysis/audit';
import type { AuditFinding, RunAudit } from '@qa-agent/proto';
import { auditHash, printable } from '@qa-agent/report';
import { auditFolder, type FolderAudit } from '@qa-agent/runner/audit';
import { exitCodes } from '../exit.ts';

const indent = ' '.repeat(15);

function linesOf({ area, message, place, pages }: AuditFinding): string[] {
  const variant = place?.variant ? ` [${place.variant}]` : '';
  const others = pages > 1 ? `; on ${pages} pages` : '';
  return [area.padEnd(indent.length) + message, `${indent}in "${place?.test}"${variant}, at "${place?.step}"${others}`];
}

function auditInWords({ audit: { findings, unchecked, screens }, reportPath }: FolderAudit): string {
  const lines = [
    ...findings.flatMap(linesOf),
    `${findings.length} finding${findings.length === 1 ? '' : 's'} on ${screens} screen${screens === 1 ? '' : 's'}`,
    ...(unchecked.length > 0 ? ['', 'Not checked:', ...unchecked.map((line) => `  ${line}`)] : []),
    ...(reportPath ? ['', `Report: ${pathToFileURL(reportPath)}${auditHash}`] : []),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

/** With each screenshot as a path in the run's folder. */
function jsonFindings({ findings }: RunAudit, folder: string): Finding[] {
  return findings.map(toJsonFinding).map((finding) => ({
    ...finding,
    screenshot: finding.screenshot && join(folder, 'artifacts', finding.screenshot),
  }));
}

/** For `--audit`, after a run. */
export async function printAudit(runFolder: string, stream: NodeJS.WriteStream): Promise<Finding[]> {
  const audited = await auditFolder(runFolder);
  stream.write(`\n${auditInWords(audited)}`);
  return jsonFindings(audited.audit, runFolder);
}

export async function audit(options: { run: string; json?: boolean }): Promise<number> {
  const folder = resolve(options.run);
  const audited = await auditFolder(folder);
  const { screens, unchecked } = audited.audit;
  const findings = jsonFindings(audited.audit, folder);
  const document = { version: 1, findings, screens, unchecked, report: audited.reportPath };
  process.stdout.write(options.json ? `${JSON.stringify(document, null, 2)}\n` : auditInWords(audited));
  return exitCodes.ok;
}
