import { join } from 'node:path';
import type { RunResult } from '@qa-agent/proto';
import { printable, type TerminalOptions, type TerminalReporter, writeHtmlReport } from '@qa-agent/report';
import { createFileArtifacts } from '@qa-agent/storage/artifacts';
import type { Settings } from '@qa-agent/test-language';
import { pruneRuns } from './ci/prune-runs.ts';

export interface Closing {
  folder: string;
  /** They say where bugs are filed, so without them no run is removed. */
  settings: Settings | undefined;
  stream: TerminalOptions['stream'];
  reporter: TerminalReporter;
  interruption: AbortSignal;
}

/** For a run whose folder is complete, wherever it ran: writes its report, and clears old runs away. */
export async function closeRun(
  result: RunResult,
  runFolder: string,
  { folder, settings, stream, reporter, interruption }: Closing,
): Promise<{ result: RunResult; runFolder: string; reportPath: string }> {
  const artifacts = createFileArtifacts(join(runFolder, 'artifacts'));
  const reportPath = await writeHtmlReport(result, { folder: runFolder, artifacts });
  if (settings && !interruption.aborted) {
    await pruneRuns(folder, settings, runFolder).catch((error: Error) =>
      stream.write(`! old runs were not removed: ${printable(error.message)}\n`),
    );
  }
  reporter.runEnded(result, reportPath);
  return { result, runFolder, reportPath };
}
