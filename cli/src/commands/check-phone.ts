import { type CheckPhoneOptions, tryPhone } from '@qa-agent/runner/phones';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';

export async function checkPhone(options: CheckPhoneOptions): Promise<number> {
  const interruption = watchForInterruption();
  let works = true;
  for await (const { gesture, problem } of tryPhone(options)) {
    if (interruption.aborted) return exitCodes.inconclusive;
    works &&= problem === undefined;
    process.stdout.write(`${gesture.padEnd(12)} ${problem === undefined ? 'ok' : `FAILED: ${problem}`}\n`);
  }
  return works ? exitCodes.ok : exitCodes.failed;
}
