import { setTimeout as sleep } from 'node:timers/promises';
import type { AnalyticsEvent } from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import type { EventOrigin, EventsOutcome, EventsRequest } from '../../index.ts';
import type { Backends } from '../backends.ts';

export const pollMs = 150;
const doubleWaitMs = 1000;

export async function eventsOf(
  { broker, tracking }: Backends,
  { leaseId, unique, fromNats }: EventOrigin,
  context: CallContext,
  patienceMs?: number,
): Promise<{ events: AnalyticsEvent[]; incomplete: string }> {
  if (fromNats) return tracking.listEvents({ runTag: unique, patienceMs }, context);
  const { events, eventsIncomplete } = await broker.readLogs({ leaseId, eventsOnly: true }, context);
  return { events, incomplete: eventsIncomplete };
}

/** An event that must not fire is waited for until the timeout, and a double for a second after the last event. */
export async function checkEvents(
  backends: Backends,
  request: EventsRequest,
  context: CallContext,
): Promise<EventsOutcome> {
  const { check, timeoutMs } = request;
  const counts = check.events.flatMap(({ count }) => count ?? []);
  const endsAtMs = Date.now() + timeoutMs;
  let heldSinceMs: number | undefined;
  for (; ; await sleep(pollMs, undefined, context)) {
    const now = Date.now();
    const { events, incomplete } = await eventsOf(backends, request, context);
    const { mismatch } = await backends.tracking.checkEvents({ check, events }, context);
    if (mismatch?.problem === 'too-many') return { mismatch };
    if (!mismatch && counts.length === 0) return {};
    if (!mismatch) heldSinceMs ??= now;
    const isQuiet = heldSinceMs !== undefined && now - heldSinceMs >= doubleWaitMs;
    if (isQuiet && !incomplete && !counts.includes(0)) return { mismatch };
    if (now >= endsAtMs && (mismatch || isQuiet)) return { mismatch, doubt: incomplete || undefined };
  }
}
