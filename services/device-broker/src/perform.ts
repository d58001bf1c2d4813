// Carries out a batch of actions, each at most once, clearing known interruptions on the way.
import {
  type ActionRecord,
  type Miss,
  type PathAction,
  type PerformRequest,
  type Screen,
  Source,
} from '@qa-agent/proto';
import type { Lease } from './lease.ts';
import { type Outcome, performOne } from './perform-one.ts';
import { defaultTimeoutMs } from './poll.ts';
import { resolve, wantedFor } from './resolve.ts';
import { performSequence } from './sequence.ts';

// An exact optional step has no memory to say whether its interruption comes late.
const optionalWaitMs = 1000;

/** Returns a function that dismisses one of the interruptions, each at most once, and adds what it did to `records`. */
export function dismisser(
  lease: Lease,
  interruptions: PathAction[],
  id: string,
  records: ActionRecord[],
  signal: AbortSignal,
): (screen: Screen) => Promise<boolean> {
  const untried = new Set(interruptions);
  return async (screen) => {
    for (const interruption of untried) {
      const { kind, element } = interruption.action ?? {};
      if (!kind || !element || resolve(lease, screen, wantedFor(kind, element)).index === undefined) continue;
      untried.delete(interruption);
      const source = element.signature ? Source.MEMORY : Source.EXACT;
      const order = { id: `${id}/interruption-${interruptions.indexOf(interruption)}`, source, variableValues: [] };
      const { record } = await performOne(lease, interruption, order, { timeoutMs: optionalWaitMs, signal });
      if (record) records.push(record);
      return true;
    }
    return false;
  };
}

export async function performAll(
  lease: Lease,
  request: PerformRequest,
  signal: AbortSignal,
): Promise<{ records: ActionRecord[]; miss?: Miss }> {
  if (request.timed) return performSequence(lease, request, signal);
  const { batchId, source, interruptions, variableValues } = request;
  const timeoutMs = request.timeoutMs || defaultTimeoutMs;
  const records: ActionRecord[] = [];
  for (const [position, step] of request.actions.entries()) {
    const id = `${batchId}.${position}`;
    const isSkippable = step.action?.optional === true && source !== Source.PLANNER;
    const patience = isSkippable
      ? { timeoutMs: source === Source.EXACT ? Math.min(timeoutMs, optionalWaitMs) : 0, signal }
      : { timeoutMs, signal, dismiss: dismisser(lease, interruptions, id, records, signal) };
    const { record, miss }: Outcome = await performOne(
      lease,
      step,
      { id, source, variableValues, isSkippable },
      patience,
    );
    if (record) records.push(record);
    if (miss && !isSkippable) return { records, miss };
  }
  return { records };
}
