// One action from start to end: reach its element, keep the evidence, deliver it, confirm its effect.
import { create } from '@bufbuild/protobuf';
import {
  type Action,
  ActionKind,
  type ActionRecord,
  ActionRecordSchema,
  EffectSchema,
  type Element,
  Grouping,
  type Locator,
  LocatorSchema,
  type Miss,
  MissReason,
  MissSchema,
  type PathAction,
  type Screen,
  Source,
} from '@qa-agent/proto';
import { elementAt, labelOf, nearest, normalize, noticesOn, quote, signatureOf } from '@qa-agent/screen';
import { display } from '@qa-agent/template';
import { actionInWords } from './action-words.ts';
import { aim } from './aim.ts';
import { isDrawn, wasRedrawn } from './canvas.ts';
import { deliver, readBack } from './deliver.ts';
import { awaitEffect, needsEffect } from './effect.ts';
import { type Capture, capture, storeTree } from './evidence.ts';
import type { Lease, PastAction } from './lease.ts';
import { Poll } from './poll.ts';
import type { Patience } from './reach.ts';
import { resolve, wantedFor } from './resolve.ts';

export interface Order {
  id: string;
  source: Source;
  variableValues: string[];
  /** A miss will be ignored, so it needs no evidence. */
  isSkippable?: boolean;
}

/** Both are set when an action was delivered and went wrong. */
export interface Outcome {
  record?: ActionRecord;
  miss?: Miss;
}

interface Delivered {
  before: Capture;
  index: number | undefined;
  plain: boolean;
  patch?: string;
  past: PastAction;
}

export async function missOn(lease: Lease, reason: MissReason, message: string): Promise<Miss> {
  const { ref } = await capture(lease, await lease.look());
  return create(MissSchema, { reason, message: lease.redact(message), screen: ref });
}

export function pastAction(action: Action, screen: Screen, element: Element | undefined): PastAction {
  return {
    control: `${action.kind} ${element ? normalize(labelOf(element)) : action.value}`,
    ref: needsEffect(action.kind) && action.kind !== ActionKind.PRESS ? element?.ref : undefined,
    noticesBefore: new Set(noticesOn(screen).keys()),
    effect: create(EffectSchema),
    confirmed: false,
    endedAtMs: Date.now(),
  };
}

/** Tries again for as long as the element slips away before anything reaches the app. */
async function aimAndDeliver(
  lease: Lease,
  action: Action,
  order: Order,
  patience: Patience,
  commit: () => void,
): Promise<Delivered | Miss> {
  for (const poll = new Poll(patience.signal); ; await poll.pause()) {
    const aimed = await aim(lease, action, patience);
    if (aimed.reason !== undefined) {
      return order.isSkippable
        ? create(MissSchema, { reason: aimed.reason })
        : missOn(lease, aimed.reason, aimed.message);
    }
    const { before, index } = aimed;
    const element = index === undefined ? undefined : elementAt(before.screen, index);
    patience.signal.throwIfAborted();
    commit();
    const past = pastAction(action, before.screen, element);
    if (action.kind !== ActionKind.WAIT) lease.requests.mark();
    const delivery = await deliver(lease, action, before.screen, element, patience);
    if (delivery.outcome === 'delivered') {
      if (action.kind !== ActionKind.WAIT) lease.beginAction(past);
      return { ...aimed, past };
    }
    if (delivery.outcome === 'refused') {
      const reason = action.kind === ActionKind.OPEN ? MissReason.UNREACHABLE : MissReason.NOT_ACCEPTED;
      return missOn(lease, reason, `could not ${actionInWords(action)}: ${delivery.why}`);
    }
    if (poll.elapsedMs > Math.max(patience.timeoutMs, 1000)) {
      return missOn(lease, MissReason.STILL_MOVING, `could not ${actionInWords(action)}: it keeps moving`);
    }
  }
}

/** The action as it can be remembered: with signatures in place of labels and refs. */
function signed(lease: Lease, action: Action, screen: Screen, index: number | undefined, order: Order): Action {
  const sign = (locator: Locator | undefined, at: number | undefined): Locator | undefined => {
    if (locator?.signature) return { ...locator, ref: '' };
    if (at === undefined) return undefined;
    const signature = signatureOf(screen, at, order.variableValues);
    return create(LocatorSchema, { signature, within: locator?.within, offset: locator?.offset });
  };
  const end = action.destination && resolve(lease, screen, wantedFor(ActionKind.HOVER, action.destination)).index;
  return { ...action, element: sign(action.element, index), destination: sign(action.destination, end) };
}

/** Pressing the tab that is already open does nothing, and nothing is wrong. */
function wasAlreadySo(screen: Screen, element: Element | undefined, { effect }: PathAction): boolean {
  if (element?.selected || element?.link === screen.url) return true;
  const lasting = screen.elements.filter((_, at) => nearest(screen, at, Grouping.NOTICE) === undefined);
  const shown = new Set(lasting.map(({ text }) => normalize(text)));
  return (
    (effect?.appeared.length ?? 0) > 1 && effect?.appeared.every((text) => shown.has(normalize(display(text)))) === true
  );
}

async function awaitReadBack(
  lease: Lease,
  action: Action,
  ref: string | undefined,
  seen: Screen,
  signal: AbortSignal,
): Promise<string | undefined> {
  const poll = new Poll(signal);
  let problem = readBack(lease, action, ref, seen);
  while (problem && poll.elapsedMs < 1000) {
    await poll.pause();
    problem = readBack(lease, action, ref, await lease.look());
  }
  return problem;
}

export function performOne(lease: Lease, step: PathAction, order: Order, patience: Patience): Promise<Outcome> {
  return lease.journal.once(order.id, async (commit): Promise<Outcome> => {
    const startedAtMs = Date.now();
    if (!step.action) throw new Error(`action ${order.id} is empty`);
    const blockedBefore = lease.device.logs.blockedPages?.length ?? 0;
    const delivered = await aimAndDeliver(lease, step.action, order, patience, commit);
    if (!('past' in delivered)) return { miss: delivered };

    const { before, index, plain, patch, past } = delivered;
    const { kind } = step.action;
    const { source } = order;
    const remembered = source === Source.MEMORY ? step.effect : undefined;
    const element = index === undefined ? undefined : elementAt(before.screen, index);
    const redrawn = isDrawn(element) ? () => wasRedrawn(lease, before) : undefined;
    const { screen, effect, confirmed } = await awaitEffect(lease, before.screen, {
      ...patience,
      kind,
      source,
      remembered,
      redrawn,
    });
    Object.assign(past, { effect, confirmed, endedAtMs: Date.now() });

    const notAccepted = await awaitReadBack(lease, step.action, element?.ref, screen, patience.signal);
    const action = signed(lease, step.action, before.screen, index, order);
    if (action.element && patch) action.element.patch = patch;
    const description = lease.redact(actionInWords(action));
    const isUnchanged = needsEffect(kind) && !effect.changed && wasAlreadySo(before.screen, element, step);
    const record = create(ActionRecordSchema, {
      id: order.id,
      source,
      action,
      description,
      instruction: display(step.instruction),
      before: before.ref,
      after: await storeTree(lease, screen),
      elementIndex: index,
      bounds: element?.bounds,
      effect,
      idle: needsEffect(kind) && !effect.changed && !isUnchanged,
      startedAtMs,
      durationMs: Date.now() - startedAtMs,
    });

    record.lostEffect = record.idle && remembered?.changed === true;
    record.newErrors = remembered ? effect.errors.filter((error) => !remembered.errors.includes(error)) : [];

    // It would look like a dead control, and be blamed on the app.
    const blocked = lease.device.logs.blockedPages?.[blockedBefore];
    if (blocked && !effect.changed) {
      const message = `${description} leads to ${blocked}, which is not among the target's allowed-origins`;
      return { record: { ...record, idle: false }, miss: await missOn(lease, MissReason.UNREACHABLE, message) };
    }
    if (notAccepted) return { record, miss: await missOn(lease, MissReason.NOT_ACCEPTED, notAccepted) };
    if (record.idle && remembered?.changed && !effect.requested) {
      return { record, miss: await missOn(lease, MissReason.NO_EFFECT, `${description} had no effect`) };
    }
    if (record.idle && plain && element && !effect.requested) {
      return {
        record,
        miss: await missOn(
          lease,
          MissReason.NOT_FOUND,
          `there is no control ${quote(labelOf(element))}, only text that does nothing`,
        ),
      };
    }
    return { record };
  });
}
