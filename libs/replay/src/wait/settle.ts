// Before the next action, and at a test's end: waits for what the last action still owes, and looks at its checks again.

import { equals, type MessageInitShape } from '@bufbuild/protobuf';
import type { Sorted } from '@qa-agent/bugs/traffic';
import { EffectSchema, type Screen, type SettleRequest, type SettleResponseSchema } from '@qa-agent/proto';
import { verifyFact } from '@qa-agent/screen';
import { display, literal } from '@qa-agent/text/templates';
import { needsEffect } from '../act/prepare.ts';
import { checkAgain, heldAlready, mayBeMessage } from '../check/check-again.ts';
import { isBlank } from '../check/page-health.ts';
import { heldBackInWords } from '../language/write-guard.ts';
import type { Lease } from '../lease/lease.ts';
import { obstaclesIn } from '../lease/obstacles.ts';
import type { PastAction } from '../lease/past-action.ts';
import { Poll } from '../lease/poll.ts';
import { describeEffect, isOnUsualRoute, trafficOf } from './effect.ts';
import { ageOf, firstReadMs, longestWriteMs } from './request-watch.ts';
import { firstSocketReplyMs, owesWrite } from './waiting.ts';

// A timer may hold a debounced request. A longer wait between two actions could outlast an "Undo".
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
  // A replay that waited for this state would miss what a check saw before it, such as "Thanks" before a redirect.
  const facts = lease.heldChecks.flatMap((held) => held.facts);
  if (!past.contract && facts.some((fact) => !verifyFact(screen, fact).result.holds)) {
    past.effect = { ...early, newTexts: lasting };
    return;
  }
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

const owesRequest = (lease: Lease, past: PastAction, { elapsedMs }: Poll): boolean =>
  (owesWrite(lease, past, longestWriteMs) && elapsedMs < longestWriteMs) ||
  (owesData(lease) && elapsedMs < firstReadMs);

const hasTimers = ({ startedAtMs }: PastAction, { pendingTimers }: Screen, isEnd: boolean): boolean =>
  pendingTimers > 0 && Date.now() - startedAtMs < (isEnd ? lastWordMs : debounceMs);

/** Answers with the last screen, if it had to look. */
async function awaitOwed(
  lease: Lease,
  past: PastAction,
  signal: AbortSignal,
  isEnd: boolean,
): Promise<Screen | undefined> {
  const poll = new Poll(signal);
  const owes = (): boolean => owesRequest(lease, past, poll);
  const isOpenEnded = (): boolean => !meetsContract(past) || hadReplySince(lease, past, past.endedAtMs);
  let screen: Screen | undefined;
  for (let wasOwing = owes(); wasOwing || isOpenEnded(); await poll.pause()) {
    const isOwing = owes();
    screen = await lease.look();
    update(lease, past, screen);
    const mayWrite = !past.contract && hasTimers(past, screen, isEnd);
    const isEarly = Date.now() - past.startedAtMs < lastWordMs;
    const mayYetMeet = isEnd && past.contract && needsEffect(past.kind) && !meetsContract(past) && isEarly;
    if (screen.nativeDialog || !(wasOwing || isOwing || owes() || mayWrite || mayYetMeet)) break;
    // The page needs a moment to act on a reply.
    wasOwing = isOwing || mayWrite;
  }
  return screen;
}

/** Also waits for the requests that the timers send. Unlike `awaitOwed`, it leaves the action's effect as it is. */
async function awaitTimers(lease: Lease, past: PastAction, signal: AbortSignal, isEnd: boolean): Promise<Screen> {
  const poll = new Poll(signal);
  for (let wasOwing = false; ; await poll.pause()) {
    const hadRequest = owesRequest(lease, past, poll);
    const screen = await lease.look();
    const isOwing = hadRequest || owesRequest(lease, past, poll) || hasTimers(past, screen, isEnd);
    if (screen.nativeDialog || !(wasOwing || isOwing)) return screen;
    wasOwing = isOwing;
  }
}

async function checkAfterTimers(lease: Lease, past: PastAction, signal: AbortSignal, isEnd: boolean): Promise<void> {
  const early = lease.heldChecks
    .filter(({ screen }) => screen.pendingTimers > 0)
    .map((held) => ({ held, premature: heldAlready(past, held) }));
  // The first run saw this message go, so the next action may be expected to bring it up again.
  const hasBriefText = past.contract?.texts.length === 0 && past.effect.newTexts.length > 0;
  const mustWait = isEnd || hasBriefText || early.some(({ premature }) => premature.length > 0);
  if (!mustWait || (early.length === 0 && !lease.unredacted?.pendingTimers)) return;
  const screen = await awaitTimers(lease, past, signal, isEnd);
  for (const { held, premature } of early) {
    const hasBroken = isBlank(screen) || lease.requests.ownErrors(past.span).length > held.errorsBefore;
    const facts = hasBroken ? held.facts : premature.filter((fact) => !mayBeMessage(lease, held, fact, screen));
    await checkAgain(lease, { ...held, facts }, screen, signal);
  }
}

export async function settleLast(lease: Lease, signal: AbortSignal, isEnd = false): Promise<void> {
  const past = lease.history.at(-1);
  if (!past || past.isSettled) return;
  const answered = await awaitOwed(lease, past, signal, isEnd);
  for (const held of lease.heldChecks.filter(({ atMs }) => hadReplySince(lease, past, atMs)))
    await checkAgain(lease, held, answered, signal);
  await checkAfterTimers(lease, past, signal, isEnd);
  lease.heldChecks.length = 0;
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
