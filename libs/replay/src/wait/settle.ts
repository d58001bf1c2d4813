// Before the next action, and at a test's end: waits for what the last action still owes, and looks at its checks again.

import { create, equals, type MessageInitShape } from '@bufbuild/protobuf';
import type { Sorted } from '@qa-agent/bugs/traffic';
import {
  EffectSchema,
  FactKind,
  Grouping,
  type Reversal,
  ReversalSchema,
  type Screen,
  type SettleRequest,
  type SettleResponseSchema,
} from '@qa-agent/proto';
import { containsWords, nearest, verifyFact } from '@qa-agent/screen';
import { display, literal } from '@qa-agent/text/templates';
import { needsEffect } from '../act/prepare.ts';
import { busyMarkersOn } from '../check/page-health.ts';
import { soughtByCheck } from '../language/sought.ts';
import { heldBackInWords } from '../language/write-guard.ts';
import { capture } from '../lease/evidence.ts';
import type { HeldCheck, Lease } from '../lease/lease.ts';
import { obstaclesIn } from '../lease/obstacles.ts';
import type { PastAction } from '../lease/past-action.ts';
import { Poll } from '../lease/poll.ts';
import { describeEffect, isOnUsualRoute, trafficOf } from './effect.ts';
import { ageOf, firstReadMs, longestWriteMs } from './request-watch.ts';
import { firstSocketReplyMs, owesWrite } from './waiting.ts';

// With no contract, a timer may hold a debounced write. A longer wait between two actions could outlast an "Undo".
const debounceMs = 1100;
const lastWordMs = 2100;

function meetsContract({ contract, effect }: PastAction): boolean {
  if (!contract) return false;
  const hasText = contract.texts.length === 0 || effect.usualText;
  return hasText && (effect.changed || !contract.changed) && (effect.route !== '' || contract.route === '');
}

/** What came and stayed says more than what showed on the way, such as "Saving…". */
function update(lease: Lease, past: PastAction, screen: Screen): void {
  if (!past.before || screen.loading) return;
  const [early, late] = [past.effect, describeEffect(lease, past, past.before, screen)];
  const shown = new Set([...screen.passedNotices, ...screen.elements.map(({ text }) => text)]);
  const lasting = early.newTexts.filter((text) => shown.has(display(text)));
  past.effect = {
    ...late,
    changed: early.changed || late.changed,
    route: early.route && past.contract?.route && !isOnUsualRoute(screen, past.contract) ? early.route : late.route,
    appeared: early.appeared,
    newTexts: lasting.length > 0 ? lasting : late.newTexts,
    sideEffects: [...new Set([...early.sideEffects, ...late.sideEffects])],
    openedDialog: early.openedDialog || late.openedDialog,
    usualText: early.usualText || late.usualText,
  };
}

async function reversalOf(lease: Lease, held: HeldCheck, screen: Screen): Promise<Reversal | undefined> {
  if (screen.url !== held.screen.url || screen.nativeDialog) return undefined;
  const facts = held.facts.flatMap((fact) => {
    const { result, witnesses } = verifyFact(screen, fact);
    const earlier = verifyFact(held.screen, fact).witnesses;
    // Text that a dialog now covers, or a toast that expired before the write ended, has not been taken back.
    const hadPassed = fact.kind === FactKind.SHOWS && earlier.length === 0;
    const isCovered = fact.kind === FactKind.SHOWS && witnesses.length > 0;
    const wasToast = earlier.some((at) => nearest(held.screen, at, Grouping.NOTICE) !== undefined);
    const hasExpired = (hadPassed || wasToast) && !lease.hasNoticeSince(held.screen, screen);
    const wasWaiting = busyMarkersOn(held.screen).some((marker) => containsWords(marker, display(fact.text)));
    return result.holds || isCovered || hasExpired || wasWaiting ? [] : result;
  });
  if (facts.length === 0) return undefined;
  return create(ReversalSchema, { batchId: held.batchId, facts, screen: (await capture(lease, screen)).ref });
}

/** A mock's delay is the test's own doing, as when it checks a page that is loading. */
const isOwnData = ({ role, noise, call }: Sorted): boolean => role === 'read' && !noise && call.kind === 'data';

function hadReplySince(lease: Lease, past: PastAction, atMs: number): boolean {
  const counts = (one: Sorted): boolean => one.role === 'write' || isOwnData(one);
  return lease.requests.sorted(past.span).some((one) => counts(one) && (one.call.endedAtMs ?? 0) >= atMs);
}

/** A check that held while the page's data was on its way may have seen what that data replaces. */
function owesData(lease: Lease): boolean {
  const reads = lease.heldChecks.length > 0 ? lease.requests.openReads().filter(isOwnData) : [];
  for (const read of reads) if (ageOf(read.call) >= firstReadMs) lease.requests.noteLongPoll(read);
  // The first frame to come back over a socket may be about something else.
  const mayBeAnswered = ({ role, call }: Sorted): boolean =>
    role === 'write' && call.kind === 'socket' && call.reply === undefined && ageOf(call) < firstSocketReplyMs;
  const frames = lease.heldChecks.length > 0 && lease.requests.sorted().some(mayBeAnswered);
  return frames || reads.some(({ call }) => ageOf(call) < firstReadMs);
}

export async function settleLast(lease: Lease, signal: AbortSignal, isEnd = false): Promise<void> {
  const past = lease.history.at(-1);
  if (!past || past.isSettled) return;
  const poll = new Poll(signal);
  const owes = (): boolean =>
    (owesWrite(lease, past, longestWriteMs) && poll.elapsedMs < longestWriteMs) ||
    (owesData(lease) && poll.elapsedMs < firstReadMs);
  const isOpenEnded = (): boolean => !meetsContract(past) || hadReplySince(lease, past, past.endedAtMs);
  let screen: Screen | undefined;
  for (let wasOwing = owes(); wasOwing || isOpenEnded(); await poll.pause()) {
    const isOwing = owes();
    screen = await lease.look();
    update(lease, past, screen);
    const sinceMs = Date.now() - past.startedAtMs;
    const mayWrite = !past.contract && screen.pendingTimers > 0 && sinceMs < (isEnd ? lastWordMs : debounceMs);
    const mayYetMeet = isEnd && past.contract && needsEffect(past.kind) && !meetsContract(past) && sinceMs < lastWordMs;
    if (screen.nativeDialog || !(wasOwing || isOwing || owes() || mayWrite || mayYetMeet)) break;
    // The page needs a moment to act on a reply.
    wasOwing = isOwing || mayWrite;
  }
  for (const held of lease.heldChecks.splice(0).filter(({ atMs }) => hadReplySince(lease, past, atMs))) {
    lease.seek(() => ({ ...soughtByCheck(held.batchId, held.facts), isRepeated: true }));
    const reversal = await reversalOf(lease, held, lease.read(screen ?? (await lease.look())));
    if (reversal) lease.reversals.push(reversal);
  }
  past.isSettled = true;
}

export async function settle(
  lease: Lease,
  { needlessFiles }: SettleRequest,
  signal: AbortSignal,
): Promise<MessageInitShape<typeof SettleResponseSchema>> {
  await settleLast(lease, signal, true);
  const effects = lease.history.flatMap((past, at) => {
    const effect = { ...past.effect, ...trafficOf(lease, past) };
    return past.reported && !equals(EffectSchema, effect, past.reported) ? [[at + 1, effect] as const] : [];
  });
  const held = heldBackInWords(lease);
  return {
    language: lease.language?.notes,
    effects: Object.fromEntries(effects),
    reversals: lease.reversals,
    ...obstaclesIn(lease.requests.sortedSince(), needlessFiles, (text) => lease.redact(text)),
    ...(held && { obstacle: held, obstacleStoppedPage: true }),
    longPolls: lease.requests.provenLongPolls().map(literal),
  };
}
