// Waits for what an action causes, on signals and not on fixed sleeps.

import { hasFailed, isOpen, isSocket, outcomeOf, pairWrites, type Sorted, writesOf } from '@qa-agent/bugs/traffic';
import { ActionKind, type Effect, type Screen, Source, WriteOutcome } from '@qa-agent/proto';
import { type Change, compareScreens, fingerprintOf } from '@qa-agent/screen';
import { needsEffect } from '../act/prepare.ts';
import type { Lease } from '../lease/lease.ts';
import type { PastAction } from '../lease/past-action.ts';
import { Poll } from '../lease/poll.ts';
import { bringsUsualText, describeEffect, isOnUsualRoute } from './effect.ts';
import { ageOf, longestWriteMs } from './request-watch.ts';

export interface Watch {
  source: Source;
  /** For an action on a canvas: whether its pixels have changed. */
  redrawn?: () => Promise<boolean>;
  signal: AbortSignal;
}

// Long enough for a clock to tick three times and give itself away.
const clockWatchMs = 3300;
// An app tries a failed server again after a pause, and a refused request as soon as it has a new token.
const retryAfterFailureMs = 5000;
const retryAfterRefusalMs = 1200;
// A frame that nobody answers is common, so a reply that no earlier pass has seen is not waited for long.
export const firstSocketReplyMs = 1500;
const replacedWriteMs = 1000;

function mayBeRetried(write: Sorted, { contract }: PastAction): boolean {
  const [outcome, { status, endedAtMs = 0 }] = [outcomeOf(write), write.call];
  if (write.noise || !hasFailed(outcome)) return false;
  if (contract?.writes.some((usual) => usual.outcome === outcome && usual.status === status)) return false;
  const isFinal = outcome === WriteOutcome.REFUSED && status !== 408 && status !== 429;
  return write.call.kind === 'data' && Date.now() - endedAtMs < (isFinal ? retryAfterRefusalMs : retryAfterFailureMs);
}

/** Whether a write is under way, may yet be tried again, or is in the contract and has yet to be sent. */
export function owesWrite(lease: Lease, past: PastAction, socketPatienceMs: number): boolean {
  if (!lease.device.logs.calls) return false;
  const { contract, span, timeoutMs, startedAtMs } = past;
  const writes = lease.requests.sorted(span).filter(({ role }) => role === 'write');
  const awaitsReply = contract?.writes.some((usual) => isSocket(usual) && usual.outcome === WriteOutcome.SUCCEEDED);
  const patienceFor = ({ call }: Sorted): number => {
    if (call.kind === 'socket') return awaitsReply ? socketPatienceMs : contract ? 0 : firstSocketReplyMs;
    return call.pending ? Math.max(longestWriteMs, timeoutMs) : timeoutMs;
  };
  if (writes.some((one) => (isOpen(one.call) && ageOf(one.call) < patienceFor(one)) || mayBeRetried(one, past)))
    return true;
  if (!contract?.writes.length) return false;
  const { pairs, others } = pairWrites(contract.writes, writesOf(writes, lease.redact));
  const lastEndMs = Math.max(startedAtMs, ...writes.map(({ call }) => call.endedAtMs ?? 0));
  return pairs.some(({ sent }) => !sent) && Date.now() - lastEndMs < (others.length > 0 ? replacedWriteMs : timeoutMs);
}

/** How long to go on waiting once the page is idle. */
function patienceMs(change: Change, screen: Screen, { kind, contract, timeoutMs }: PastAction, source: Source): number {
  if (kind === ActionKind.WAIT)
    return !change.changed && (source === Source.PLANNER || contract?.changed) ? timeoutMs : 0;
  if (!needsEffect(kind)) return 0;
  if (change.onlyDigits && source !== Source.EXACT) return clockWatchMs;
  if (contract) {
    if (!change.changed) return contract.changed ? timeoutMs : 0;
    if (contract.texts.length === 0 && isOnUsualRoute(screen, contract)) return 0;
    return screen.pendingTimers > 0 ? timeoutMs : 700;
  }
  if (change.changed) return 0;
  if (screen.pendingTimers > 0) return timeoutMs;
  return source === Source.EXACT ? 400 : 2000;
}

/** Waits until the page has stopped changing, as a person does before reading it. */
export async function untilStill(lease: Lease, signal: AbortSignal): Promise<Screen> {
  const poll = new Poll(signal);
  let screen = await lease.look();
  for (;;) {
    await poll.pause(100);
    const next = await lease.look();
    const isBusy = next.loading || lease.requests.isBusy(true) || next.elements.some(({ moving }) => moving);
    const isChanging = fingerprintOf(next) !== fingerprintOf(screen) || next.pendingTimers > 0;
    if (next.nativeDialog || (!(isBusy && poll.elapsedMs < 5000) && !(isChanging && poll.elapsedMs < 2000)))
      return next;
    screen = next;
  }
}

/** Notes the effect in `past` too. */
export async function awaitEffect(
  lease: Lease,
  past: PastAction,
  before: Screen,
  { source, redrawn, signal }: Watch,
): Promise<{ screen: Screen; effect: Effect }> {
  const { contract, timeoutMs } = past;
  const poll = new Poll(signal);
  const hasRequests = (): boolean => lease.requests.isBusy() || owesWrite(lease, past, timeoutMs);
  let screen: Screen;
  let isRedrawn = false;
  for (let wasBusy = false; ; ) {
    // Asked first, so that the screen is never older than the end of the requests.
    const hadRequests = hasRequests();
    screen = await lease.look();
    const writes = lease.requests.sorted().filter(({ role }) => role === 'write');
    if (writes.length > 0 && writes.every(({ call }) => call.pending)) past.unanswered = screen;
    const inTree = compareScreens(before, screen);
    isRedrawn ||= !inTree.changed && (await redrawn?.()) === true;
    const change = { ...inTree, changed: inTree.changed || isRedrawn };
    const isSameDocument = screen.documentId === before.documentId;
    past.confirmed = !isSameDocument || (bringsUsualText(change, contract) && isOnUsualRoute(screen, contract));
    const isStillBusy = screen.loading || hasRequests();
    if (screen.nativeDialog || poll.elapsedMs > Math.max(longestWriteMs, timeoutMs)) break;
    const isQuiet = !hadRequests && !isStillBusy && !wasBusy;
    if (isQuiet && (past.confirmed || poll.elapsedMs >= patienceMs(change, screen, past, source))) break;
    // The page needs a moment to act on a reply.
    wasBusy = hadRequests && isSameDocument;
    const hasJustLoaded = hadRequests && !wasBusy && !isStillBusy;
    if (!hasJustLoaded) await poll.pause();
  }
  if (source === Source.PLANNER) screen = await untilStill(lease, signal);
  Object.assign(lease.history.at(-2) ?? {}, { unanswered: undefined });
  const effect = describeEffect(lease, past, before, screen);
  effect.changed ||= isRedrawn;
  Object.assign(past, { effect, reported: effect, endedAtMs: Date.now() });
  return { screen, effect };
}
