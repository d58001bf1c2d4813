import { serveMcp } from '@qa-agent/runner/mcp';
import manifest from '../../../package.json' with { type: 'json' };
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';

export async function mcp(folder: string): Promise<number> {
  await serveMcp(folder, manifest.version, watchForInterruption());
  return exitCodes.ok;
}
