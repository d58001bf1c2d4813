// Reads the fact of an `if`. What shows while a page loads, or has yet to, must not choose the way.
import type { CheckRequest, CheckResponse, Fact } from '@qa-agent/proto';
import { verifyFact } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { capture } from '../lease/evidence.ts';
import type { Lease } from '../lease/lease.ts';
import { defaultTimeoutMs, Poll } from '../lease/poll.ts';
import { longestWriteMs } from '../wait/request-watch.ts';
import { owesWrite, untilStill } from '../wait/waiting.ts';
import { delaysOn, healthOf } from './page-health.ts';

/** `fact` is as it would read on a redacted screen. */
export async function readCondition(
  lease: Lease,
  fact: Fact,
  request: CheckRequest,
  signal: AbortSignal,
): Promise<Omit<CheckResponse, '$typeName'>> {
  const timeoutMs = request.timeoutMs || defaultTimeoutMs;
  lease.requests.expectLongPolls(request.longPolls.map(display));
  const last = lease.history.at(-1);
  for (const poll = new Poll(signal); ; await poll.pause()) {
    const screen = await untilStill(lease, signal);
    // A request that has failed is over: a page that is signed out often has one.
    const delays = delaysOn(lease, { screen, lookedAtMs: Date.now() }, undefined, timeoutMs).filter(
      (one) => !one.hasFailed,
    );
    const isWriting = last && owesWrite(lease, last, timeoutMs) && poll.elapsedMs < longestWriteMs;
    const isSettling = isWriting || delays.some(({ patienceMs }) => poll.elapsedMs < patienceMs);
    const { result } = verifyFact({ ...screen, passedNotices: [] }, fact);
    const mayYetHold = request.condition?.waits && !result.holds && poll.elapsedMs < timeoutMs;
    if ((isSettling && !screen.nativeDialog) || mayYetHold) continue;
    return {
      holds: result.holds,
      facts: lease.language?.conclude(screen, [result]) ?? [result],
      screen: (await capture(lease, screen)).ref,
      records: [],
      health: healthOf(lease, screen, undefined, delays),
      pageStatus: lease.requests.pageStatus(),
      after: lease.history.length,
    };
  }
}
