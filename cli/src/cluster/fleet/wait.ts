import type { Api, RunView } from '@qa-agent/api';
import { waitFor } from '@qa-agent/runner/remote';
import { exitCodes } from '../../exit.ts';
import { show } from '../print.ts';

export interface Waiting {
  wait: boolean;
  json?: boolean;
}

/** Exits as `qa-agent run` does. */
export async function awaitRun(gateway: Api, started: RunView, options: Waiting): Promise<number> {
  if (!options.wait) return show(options, started, [`Started ${started.id}: ${started.reportUrl}`]);
  const run = await waitFor(gateway, 'GET runs/{run}', { run: started.id }, ({ state }) => state === 'ended');
  const { passed, failed, inconclusive } = run.counts;
  const counts = `${passed} passed, ${failed} failed, ${inconclusive - run.blocked} inconclusive, ${run.blocked} blocked`;
  show(options, run, [`${run.id} ${run.verdict}: ${counts}`, run.reason, run.reportUrl].filter(Boolean));
  return run.verdict === 'passed' ? exitCodes.ok : exitCodes[run.verdict ?? 'inconclusive'];
}
