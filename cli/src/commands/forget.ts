import { type ForgetOptions, forgetSteps } from '@qa-agent/runner/project';
import { exitCodes } from '../exit.ts';

export async function forget(options: ForgetOptions): Promise<number> {
  await forgetSteps(options, console.log);
  return exitCodes.ok;
}
