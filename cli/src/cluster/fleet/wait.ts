import { setTimeout as sleep } from 'node:timers/promises';
import { exitCodes } from '../../exit.ts';
import { outageMs } from '../follow-run.ts';
import type { GatewayClient } from '../gateway-client.ts';
import { show } from '../print.ts';

export interface RunView {
  id: string;
  state: string;
  verdict: 'passed' | 'failed' | 'inconclusive' | null;
  reason: string;
  counts: Record<'passed' | 'failed' | 'inconclusive', number>;
  blocked: number;
  reportUrl: string;
}

export interface Waiting {
  wait: boolean;
  json?: boolean;
}

export async function waitFor<View>(
  gateway: GatewayClient,
  path: string,
  isOver: (view: View) => boolean,
): Promise<View> {
  for (; ; await sleep(1000)) {
    const view = await gateway.json<View>(path, { patienceMs: outageMs });
    if (isOver(view)) return view;
  }
}

/** Exits as `qa-agent run` does. */
export async function awaitRun(gateway: GatewayClient, started: RunView, options: Waiting): Promise<number> {
  if (!options.wait) return show(options, started, [`Started ${started.id}: ${started.reportUrl}`]);
  const run = await waitFor<RunView>(
    gateway,
    `/runs/${encodeURIComponent(started.id)}`,
    ({ state }) => state === 'ended',
  );
  const { passed, failed, inconclusive } = run.counts;
  const counts = `${passed} passed, ${failed} failed, ${inconclusive - run.blocked} inconclusive, ${run.blocked} blocked`;
  show(options, run, [`${run.id} ${run.verdict}: ${counts}`, run.reason, run.reportUrl].filter(Boolean));
  return run.verdict === 'passed' ? exitCodes.ok : exitCodes[run.verdict ?? 'inconclusive'];
}
