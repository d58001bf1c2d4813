// One action from start to end: reach its element, keep the evidence, deliver it, confirm its effect.

import { create } from '@bufbuild/protobuf';
import { mapContract } from '@qa-agent/bugs/traffic';
import {
  type Action,
  ActionKind,
  type ActionRecord,
  ActionRecordSchema,
  type Contract,
  type Element,
  type Locator,
  LocatorSchema,
  type Miss,
  MissReason,
  MissSchema,
  type PathAction,
  type Screen,
  SideEffect,
  Source,
} from '@qa-agent/proto';
import { elementAt, labelOf, nearestLabels, normalize, quote, signatureOf } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { aim } from '../find/aim.ts';
import { isDrawn, restlessPlaces, wasRedrawn } from '../find/canvas.ts';
import type { Patience } from '../find/reach.ts';
import { resolve, wantedFor } from '../find/resolve.ts';
import { heldBackInWords } from '../language/write-guard.ts';
import type { Capture } from '../lease/capture.ts';
import { capture, storeTree } from '../lease/evidence.ts';
import type { Lease } from '../lease/lease.ts';
import type { PastAction } from '../lease/past-action.ts';
import { Poll } from '../lease/poll.ts';
import { lastingTexts } from '../wait/effect.ts';
import { awaitEffect } from '../wait/waiting.ts';
import { actionInWords } from './action-words.ts';
import { deliver } from './deliver.ts';
import { needsEffect, prepareAction } from './prepare.ts';
import { awaitReadBack, type ReadBack } from './read-back.ts';

export interface Order {
  id: string;
  source: Source;
  variableValues: string[];
  expectedError?: number;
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
  readBack?: ReadBack;
}

export async function missOn(lease: Lease, reason: MissReason, message: string, label = ''): Promise<Miss> {
  const { ref, screen } = await capture(lease, await lease.look());
  const status = lease.requests.pageStatus();
  const where = status && reason === MissReason.NOT_FOUND ? `, on a page that came with status ${status}` : '';
  const nearest = label && reason === MissReason.NOT_FOUND ? nearestLabels(screen, display(label)) : [];
  const miss = create(MissSchema, { reason, message: lease.redact(message) + where, screen: ref, nearest });
  return lease.language?.explain(miss) ?? miss;
}

/** Tries again for as long as the element slips away before anything reaches the app. */
async function aimAndDeliver(
  lease: Lease,
  action: Action,
  contract: Contract | undefined,
  order: Order,
  patience: Patience,
  commit: () => void,
): Promise<Delivered | Miss> {
  for (const poll = new Poll(patience.signal); ; await poll.pause()) {
    const aimed = await aim(lease, action, patience);
    if (aimed.reason !== undefined) {
      return order.isSkippable
        ? create(MissSchema, { reason: aimed.reason })
        : missOn(lease, aimed.reason, aimed.message, action.element?.label);
    }
    const { before, index } = aimed;
    const element = index === undefined ? undefined : elementAt(before.screen, index);
    patience.signal.throwIfAborted();
    commit();
    const expectation = { contract, expectedError: order.expectedError, timeoutMs: patience.timeoutMs };
    const past = prepareAction(lease, action, { before: before.screen, element }, order.variableValues, expectation);
    const delivery = await deliver(lease, action, before.screen, element, patience);
    if (delivery.outcome === 'delivered') {
      if (action.kind !== ActionKind.WAIT) lease.beginAction(past);
      return { ...aimed, past, readBack: delivery.readBack };
    }
    if (delivery.outcome === 'stale') lease.requests.unmark();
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
    // A selector, or a place among equals, is what the author knows the element by.
    if (locator?.signature || locator?.picking) return { ...locator, ref: '', sentence: '' };
    if (at === undefined) return undefined;
    const sentence = display([locator?.within, locator?.sentence].filter(Boolean).join('\n'));
    const signature = signatureOf(screen, at, order.variableValues, sentence);
    return create(LocatorSchema, { signature, within: locator?.within, offset: locator?.offset });
  };
  const end = action.destination && resolve(lease, screen, wantedFor(ActionKind.HOVER, action.destination)).index;
  return { ...action, element: sign(action.element, index), destination: sign(action.destination, end) };
}

/** Pressing the tab that is already open does nothing, and nothing is wrong. */
function wasAlreadySo(screen: Screen, element: Element | undefined, { texts = [] }: Partial<Contract> = {}): boolean {
  if (element?.selected || element?.link === screen.url) return true;
  const shown = new Set(lastingTexts(screen).map(normalize));
  return texts.length > 1 && texts.every((text) => shown.has(normalize(text)));
}

export function performOne(lease: Lease, step: PathAction, order: Order, patience: Patience): Promise<Outcome> {
  return lease.journal.once(order.id, async (commit): Promise<Outcome> => {
    const startedAtMs = Date.now();
    if (!step.action) throw new Error(`action ${order.id} is empty`);
    const blockedBefore = lease.device.logs.blockedPages?.length ?? 0;
    const contract = step.contract && mapContract(step.contract, display);
    const delivered = await aimAndDeliver(lease, step.action, contract, order, patience, commit);
    if (!('past' in delivered)) return { miss: delivered };

    const { before, index, plain, patch, past, readBack } = delivered;
    const { kind } = step.action;
    const { source } = order;
    const element = index === undefined ? undefined : elementAt(before.screen, index);
    const redrawn = isDrawn(element) ? () => wasRedrawn(lease, before) : undefined;
    const { screen, effect } = await awaitEffect(lease, past, before.screen, { ...patience, source, redrawn });
    const notAccepted = await awaitReadBack(lease, readBack, screen, patience.signal);
    const action = signed(lease, step.action, before.screen, index, order);
    if (action.element && index !== undefined && step.action.element?.sentence)
      lease.language?.noteSignature(before.screen, index, action.element);
    if (action.element && patch) action.element.patch = patch;
    const description = lease.redact(actionInWords(action));
    const idle = needsEffect(kind) && !effect.changed && !wasAlreadySo(before.screen, element, contract);
    const seemsDead = idle && !effect.requested && effect.sideEffects.length === 0;
    if (
      seemsDead &&
      !redrawn &&
      (await wasRedrawn(
        lease,
        before,
        [before.screen, screen].flatMap((one) => restlessPlaces(lease, one)),
      ))
    )
      effect.sideEffects.push(SideEffect.REDRAW);
    const didNothing = seemsDead && effect.sideEffects.length === 0;
    // A report needs a picture of what went wrong, and the next action may be too late for one.
    const isAmiss = idle || effect.errors.length > 0 || effect.sent.length < (contract?.writes.length ?? 0);
    const record = create(ActionRecordSchema, {
      id: order.id,
      source,
      action,
      description,
      instruction: display(step.instruction),
      before: before.ref,
      after: isAmiss ? (await capture(lease, screen)).ref : await storeTree(lease, screen),
      elementIndex: index,
      bounds: element?.bounds,
      effect,
      idle,
      notAccepted: notAccepted && lease.redact(notAccepted),
      ordinal: kind === ActionKind.WAIT ? 0 : lease.history.length,
      startedAtMs,
      durationMs: Date.now() - startedAtMs,
    });

    const held = heldBackInWords(lease);
    if (held) return { record: { ...record, idle: false }, miss: await missOn(lease, MissReason.UNREACHABLE, held) };
    // It would look like a dead control, and be blamed on the app.
    const blocked = lease.device.logs.blockedPages?.[blockedBefore];
    if (blocked && !effect.changed) {
      const message = `${description} leads to ${blocked}, which is not among the target's allowed-origins`;
      return { record: { ...record, idle: false }, miss: await missOn(lease, MissReason.UNREACHABLE, message) };
    }
    if (notAccepted) return { record, miss: await missOn(lease, MissReason.NOT_ACCEPTED, notAccepted) };
    if (didNothing && contract?.changed && source === Source.MEMORY) {
      return { record, miss: await missOn(lease, MissReason.NO_EFFECT, `${description} had no effect`) };
    }
    if (didNothing && plain && element) {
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
