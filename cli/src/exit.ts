import { DatasetProblem } from '@qa-agent/analysis/dataset-problem';
import { BadInput } from '@qa-agent/runner/bad-input';

export const exitCodes = { ok: 0, failed: 1, badInput: 2, inconclusive: 3 } as const;

/** Runs a command. A fault of ours never exits 1, which would blame the app. */
export async function settle(command: () => Promise<number>): Promise<void> {
  const onFault = (error: unknown): void => {
    const isBadInput =
      error instanceof BadInput || error instanceof DatasetProblem || (error instanceof Error && 'problems' in error);
    process.stderr.write(`${error instanceof Error ? error.message : String(error)}\n`);
    process.exitCode = isBadInput ? exitCodes.badInput : exitCodes.inconclusive;
  };
  process.on('uncaughtException', (error) => {
    onFault(error);
    process.exit();
  });
  try {
    process.exitCode = await command();
  } catch (error) {
    onFault(error);
  }
}
