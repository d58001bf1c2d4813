import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { RunAudit, RunResult } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { reportFile } from '../run-folder.ts';
import { writeElementTables } from './write-element-tables.ts';

/** Writes the report into a run's folder, which holds the screenshots under `artifacts/`. Returns its absolute path. */
export async function writeHtmlReport(
  run: RunResult,
  { folder, artifacts, audit }: { folder: string; artifacts: ArtifactStore; audit?: RunAudit },
): Promise<string> {
  // On demand, because it holds the page's whole script.
  const { toHtml } = await import('./document.ts');
  const path = resolve(folder, reportFile);
  await mkdir(folder, { recursive: true });
  await writeElementTables(run, folder, artifacts);
  await writeFile(path, toHtml(run, audit));
  return path;
}
