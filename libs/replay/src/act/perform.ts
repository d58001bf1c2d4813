// Carries out a batch of actions, each at most once, clearing known interruptions on the way.

import { ActionKind, type ActionRecord, type Miss, type PerformRequest, Source } from '@qa-agent/proto';
import { soughtByAction } from '../language/sought.ts';
import type { Lease } from '../lease/lease.ts';
import { defaultTimeoutMs } from '../lease/poll.ts';
import { settleLast } from '../wait/settle.ts';
import { dismisser, optionalWaitMs } from './interruptions.ts';
import { type Outcome, performOne } from './perform-one.ts';
import { performSequence } from './sequence.ts';

export async function performAll(
  lease: Lease,
  request: PerformRequest,
  signal: AbortSignal,
): Promise<{ records: ActionRecord[]; miss?: Miss }> {
  if (request.timed) return performSequence(lease, request, signal);
  const { batchId, source, interruptions, variableValues, expectedError } = request;
  const timeoutMs = request.timeoutMs || defaultTimeoutMs;
  const records: ActionRecord[] = [];
  lease.language?.confirm(request.answers);
  for (const [position, step] of request.actions.entries()) {
    const id = `${batchId}.${position}`;
    // In the journal, because a retry would otherwise settle this very action before its checks have run.
    if (step.action?.kind !== ActionKind.WAIT)
      await lease.journal.once(`${id}/settle`, () => settleLast(lease, signal));
    lease.seek(() => soughtByAction(batchId, step, interruptions));
    const isSkippable = step.action?.optional === true && source !== Source.PLANNER;
    const patience = isSkippable
      ? { timeoutMs: source === Source.EXACT ? Math.min(timeoutMs, optionalWaitMs) : 0, signal }
      : { timeoutMs, signal, dismiss: dismisser(lease, interruptions, id, records, signal) };
    const { record, miss }: Outcome = await performOne(
      lease,
      step,
      { id, source, variableValues, isSkippable, expectedError: expectedError || undefined },
      patience,
    );
    if (record) records.push(record);
    if (miss && !isSkippable) return { records, miss: { ...miss, position } };
  }
  return { records };
}
