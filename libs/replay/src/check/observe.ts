import type { ObserveRequest, ScreenRef } from '@qa-agent/proto';
import { fingerprintOf } from '@qa-agent/screen';
import { asDrawn } from '@qa-agent/screen/language';
import { capture } from '../lease/evidence.ts';
import { deviceRefOf } from '../lease/hotspots.ts';
import type { Lease } from '../lease/lease.ts';
import { Poll } from '../lease/poll.ts';
import { untilStill } from '../wait/waiting.ts';

/** A screen for a model to look at. */
export async function observe(
  lease: Lease,
  request: ObserveRequest,
  signal: AbortSignal,
): Promise<{ screen: ScreenRef }> {
  if (request.revealRef) await lease.device.act({ kind: 'reveal', ref: deviceRefOf(request.revealRef) });
  const poll = new Poll(signal);
  while (poll.elapsedMs < request.timeoutMs && fingerprintOf(asDrawn(await lease.look())) === request.differingFrom)
    await poll.pause();
  return { screen: (await capture(lease, await untilStill(lease, signal), true)).ref };
}
