import { type RecordOptions, serveRecorder } from '@qa-agent/runner/recorder';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';

export async function record(options: RecordOptions): Promise<number> {
  await serveRecorder(options, console.log, watchForInterruption());
  return exitCodes.ok;
}
