import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunResult } from '@qa-agent/proto';
import { printable, type TerminalOptions, type TerminalReporter, writeHtmlReport } from '@qa-agent/report';
import { createFileArtifacts } from '@qa-agent/storage/artifacts';
import type { Settings } from '@qa-agent/test-language';
import { pruneRuns } from './ci/prune-runs.ts';
import { whyUnwritable } from './project/working-folder.ts';

export interface Closing {
  folder: string;
  /** They say where bugs are filed, so without them no run is removed. */
  settings: Settings | undefined;
  stream: TerminalOptions['stream'];
  reporter: TerminalReporter;
  interruption: AbortSignal;
}

/** On a full disk the verdicts matter more than their evidence, whose room the JUnit file may need. */
export async function dropEvidence(runFolder: string, error: unknown, stream: Closing['stream']): Promise<''> {
  if (!['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  await rm(runFolder, { recursive: true, force: true });
  stream.write(`! this run has no report, and its evidence was not kept: ${whyUnwritable(error)}\n`);
  return '';
}

/** For a run whose folder is complete, wherever it ran: writes its report, and clears old runs away. */
export async function closeRun(
  result: RunResult,
  runFolder: string,
  { folder, settings, stream, reporter, interruption }: Closing,
): Promise<{ result: RunResult; runFolder: string; reportPath: string }> {
  const artifacts = createFileArtifacts(join(runFolder, 'artifacts'));
  const reportPath = existsSync(runFolder)
    ? await writeHtmlReport(result, { folder: runFolder, artifacts }).catch((error) =>
        dropEvidence(runFolder, error, stream),
      )
    : '';
  if (settings && !interruption.aborted) {
    await pruneRuns(folder, settings, runFolder).catch((error: Error) =>
      stream.write(`! old runs were not removed: ${printable(error.message)}\n`),
    );
  }
  reporter.runEnded(result, reportPath);
  return { result, runFolder, reportPath };
}
