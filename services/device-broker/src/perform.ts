// Carries out a batch of actions, each at most once, clearing known interruptions on the way.
import { create } from '@bufbuild/protobuf';
import {
  type ActionRecord,
  CheckRequestSchema,
  type Miss,
  MissReason,
  MissSchema,
  type PerformRequest,
  Source,
} from '@qa-agent/proto';
import { check } from './check.ts';
import { dismisser, optionalWaitMs } from './interruptions.ts';
import type { Lease } from './lease.ts';
import { type Outcome, performOne } from './perform-one.ts';
import { defaultTimeoutMs } from './poll.ts';
import { performSequence } from './sequence.ts';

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
    if (step.awaits.length > 0) {
      const batch = { batchId: `${id}/awaits`, timeoutMs, interruptions };
      const asked = create(CheckRequestSchema, { ...batch, source: Source.EXACT, proof: { facts: step.awaits } });
      // In the journal, because a retry would otherwise look for these facts on a later screen.
      const {
        facts,
        screen,
        records: dismissed,
      } = await lease.journal.once(batch.batchId, () => check(lease, asked, signal));
      records.push(...dismissed);
      const unmet = facts.find(({ holds }) => !holds);
      const message = `expected ${unmet?.expected}, but ${unmet?.observed}`;
      if (unmet) return { records, miss: create(MissSchema, { reason: MissReason.NOT_FOUND, message, screen }) };
    }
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
