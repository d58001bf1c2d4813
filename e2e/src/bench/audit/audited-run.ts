import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Finding, toJsonFinding } from '@qa-agent/analysis/audit';
import { createWebDevices } from '@qa-agent/devices/web';
import { Verdict } from '@qa-agent/proto';
import { type LocalRunOptions, runLocally } from '@qa-agent/runner';
import { auditFolder } from '@qa-agent/runner/audit';

export interface Audited {
  findings: Finding[];
  screens: number;
  unchecked: string[];
  runFolder: string;
}

const browser = createWebDevices({ programs: {} });
export const closeBrowser = (): Promise<void> => browser.close();
export const scratch: string = mkdtempSync(join(tmpdir(), 'qa-audit-bench-'));

/** A working folder with one test. */
export function folderWith(test: object): string {
  const folder = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(folder, 'tour.qa.yaml'), JSON.stringify(test));
  writeFileSync(join(folder, 'qa-agent.yaml'), 'timeout: 30s');
  return folder;
}

/** Opens each page, and stays long enough for it to be looked at. */
export function tourOf([url, ...paths]: string[]): { url?: string; steps: object[] } {
  const look = { 'not-see': 'Traceback' };
  return { url, steps: [look, ...paths.flatMap((open) => [{ open }, look])] };
}

export async function runAndAudit(options: Partial<LocalRunOptions> & { folder: string }): Promise<Audited> {
  const { result, runFolder } = await runLocally({
    paths: [],
    env: {},
    frozen: true,
    workers: 1,
    devices: { open: browser.open, close: async () => undefined },
    stream: { write: () => undefined },
    interruption: new AbortController().signal,
    ...options,
  });
  const unfinished = result.tests.find(({ verdict }) => verdict !== Verdict.PASSED);
  if (unfinished) throw new Error(`${unfinished.name} did not pass: ${unfinished.reason}`);
  const { findings, screens, unchecked } = (await auditFolder(runFolder)).audit;
  return { findings: findings.map(toJsonFinding), screens, unchecked, runFolder };
}
