// Sends actions on a schedule. Only the start and the end are photographed, and no effect is waited for.

import { create } from '@bufbuild/protobuf';
import { mapContract } from '@qa-agent/bugs/traffic';
import {
  type Action,
  type ActionRecord,
  ActionRecordSchema,
  type Miss,
  MissReason,
  type PerformRequest,
  type ScreenRef,
} from '@qa-agent/proto';
import { elementAt } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { trespass } from '../find/aim.ts';
import { type Patience, reach } from '../find/reach.ts';
import { wantedFor } from '../find/resolve.ts';
import { soughtByAction } from '../language/sought.ts';
import { capture } from '../lease/evidence.ts';
import type { Lease } from '../lease/lease.ts';
import { defaultTimeoutMs, Poll } from '../lease/poll.ts';
import { settleLast } from '../wait/settle.ts';
import { awaitEffect } from '../wait/waiting.ts';
import { actionInWords } from './action-words.ts';
import { deliver } from './deliver.ts';
import { missOn } from './perform-one.ts';
import { prepareAction } from './prepare.ts';

interface Performed {
  records: ActionRecord[];
  miss?: Miss;
}

/** Answers why it could not be sent. */
async function send(
  lease: Lease,
  action: Action,
  record: ActionRecord,
  patience: Patience,
): Promise<{ reason: MissReason; message: string } | undefined> {
  for (const poll = new Poll(patience.signal); poll.elapsedMs <= patience.timeoutMs + 100; ) {
    const reached =
      action.element && (await reach(lease, wantedFor(action.kind, action.element), { ...patience, hurried: true }));
    if (reached && reached.index === undefined) return reached;
    const screen = reached?.screen ?? (await lease.look());
    const forbidden = trespass(lease, action);
    if (forbidden) return { reason: MissReason.FORBIDDEN, message: forbidden };
    const element = reached && elementAt(screen, reached.index);
    Object.assign(record, { startedAtMs: Date.now(), bounds: element?.bounds });
    const delivery = await deliver(lease, action, screen, element, { ...patience, hurried: true });
    if (delivery.outcome === 'refused') return { reason: MissReason.NOT_ACCEPTED, message: delivery.why };
    if (delivery.outcome === 'delivered') return undefined;
  }
  return { reason: MissReason.STILL_MOVING, message: `could not ${actionInWords(action)}: it keeps moving` };
}

export function performSequence(lease: Lease, request: PerformRequest, signal: AbortSignal): Promise<Performed> {
  const { batchId, source } = request;
  const patience = { timeoutMs: request.timeoutMs || defaultTimeoutMs, signal };
  return lease.journal.once(batchId, async (commit): Promise<Performed> => {
    await settleLast(lease, signal);
    const start = await capture(lease, await lease.look());
    const records: ActionRecord[] = [];
    // The whole sequence counts as one action, which the last one stands for.
    const { action: closing, contract } = request.actions.at(-1) ?? {};
    if (!closing) throw new Error('a sequence needs an action');
    const past = prepareAction(lease, closing, { before: start.screen }, request.variableValues, {
      contract: contract && mapContract(contract, display),
      expectedError: request.expectedError || undefined,
      timeoutMs: patience.timeoutMs,
    });
    lease.beginAction(past);
    commit();
    for (const [position, action] of request.actions.flatMap((step) => step.action ?? []).entries()) {
      const dueAtMs = (records.at(-1)?.startedAtMs ?? Date.now()) + action.delayMs;
      if (dueAtMs > Date.now()) await new Poll(signal).pause(dueAtMs - Date.now());
      const before: ScreenRef | undefined = position === 0 ? start.ref : undefined;
      const record = create(ActionRecordSchema, {
        id: `${batchId}.${position}`,
        source,
        action,
        description: lease.redact(actionInWords(action)),
        before,
      });
      lease.seek(() => soughtByAction(batchId, { action, contract }));
      const failure = await send(lease, action, record, action.optional ? { ...patience, timeoutMs: 0 } : patience);
      if (failure && !action.optional) return { records, miss: await missOn(lease, failure.reason, failure.message) };
      if (!failure) records.push({ ...record, durationMs: Date.now() - record.startedAtMs });
    }
    const last = records.at(-1);
    if (last) {
      past.startedAtMs = last.startedAtMs;
      const { screen, effect } = await awaitEffect(lease, past, start.screen, { source, signal });
      Object.assign(last, { effect, ordinal: lease.history.length, after: (await capture(lease, screen)).ref });
    }
    return { records };
  });
}
