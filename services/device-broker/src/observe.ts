import type { ObserveRequest, ScreenRef } from '@qa-agent/proto';
import { fingerprintOf } from '@qa-agent/screen';
import { capture } from './evidence.ts';
import { deviceRefOf } from './hotspots.ts';
import type { Lease } from './lease.ts';
import { Poll } from './poll.ts';
import { untilStill } from './waiting.ts';

/** A screen for a model to look at. */
export async function observe(
  lease: Lease,
  request: ObserveRequest,
  signal: AbortSignal,
): Promise<{ screen: ScreenRef }> {
  if (request.revealRef) await lease.device.act({ kind: 'reveal', ref: deviceRefOf(request.revealRef) });
  const poll = new Poll(signal);
  while (poll.elapsedMs < request.timeoutMs && fingerprintOf(await lease.look()) === request.differingFrom)
    await poll.pause();
  return { screen: (await capture(lease, await untilStill(lease, signal), true)).ref };
}
