// Looks whether the app has taken back what a check saw.

import { create } from '@bufbuild/protobuf';
import { type Fact, FactKind, type FactResult, Grouping, ReversalSchema, type Screen } from '@qa-agent/proto';
import { containsWords, elementAt, nearest, verifyFact } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { soughtByCheck } from '../language/sought.ts';
import { capture } from '../lease/evidence.ts';
import type { HeldCheck, Lease } from '../lease/lease.ts';
import type { PastAction } from '../lease/past-action.ts';
import { defaultTimeoutMs, Poll } from '../lease/poll.ts';
import { busyMarkersOn, isBlank } from './page-health.ts';

/** A search may put its words in the address. */
function isSamePage(lease: Lease, a: Screen, b: Screen): boolean {
  const { entered = '' } = lease.history.at(-1) ?? {};
  const [[earlier], [later, query]] = [a.url.split('?'), b.url.split('?')];
  const isSearch =
    entered !== '' && [...new URLSearchParams(query).values()].some((value) => containsWords(value, entered));
  return a.url === b.url || (a.documentId === b.documentId && earlier === later && isSearch);
}

function takenBack(lease: Lease, held: HeldCheck, screen: Screen): FactResult[] {
  if (!isSamePage(lease, held.screen, screen) || screen.nativeDialog) return [];
  return held.facts.flatMap((fact) => {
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
}

/** The facts that say nothing of the action, whose timer may yet change them, as a debounced search does. */
export function heldAlready({ before, entered, reported }: PastAction, { facts }: HeldCheck): Fact[] {
  // A press that has been answered in words has done its work, and its timer only tidies up.
  if (!before || (entered === '' && reported?.newTexts.length)) return [];
  return facts.filter((fact) => verifyFact(before, fact).result.holds);
}

/** A timer may rightly take back what an action on this page brought up, as it does "Copied". A row is no such thing. */
export function mayBeMessage(lease: Lease, { screen: seen }: HeldCheck, fact: Fact, screen: Screen): boolean {
  const rows = verifyFact(seen, fact).witnesses.flatMap((at) => nearest(seen, at, Grouping.ITEM) ?? []);
  const refs = new Set(screen.elements.map(({ ref }) => ref));
  if (rows.some((at) => !refs.has(elementAt(seen, at).ref))) return false;
  const cause = lease.history.findLast(
    ({ before }) => before && isSamePage(lease, before, seen) && !verifyFact(before, fact).result.holds,
  );
  // Typing renews the message of earlier typing, and not that of a press.
  return cause !== undefined && (cause.entered !== '' || lease.history.at(-1)?.entered === '');
}

function isInTransit(lease: Lease, seen: Screen, screen: Screen): boolean {
  if (screen.loading || isBlank(screen)) return true;
  const known = busyMarkersOn(seen);
  if (busyMarkersOn(screen).some((marker) => !known.includes(marker))) return true;
  // An error's toast must not expire while another site's request is waited for.
  return lease.requests.openReads().length > 0 && !lease.hasNoticeSince(seen, screen);
}

/** Notes in the lease what no longer holds, once the page has stopped showing that it is on its way. */
export async function checkAgain(
  lease: Lease,
  held: HeldCheck,
  seen: Screen | undefined,
  signal: AbortSignal,
): Promise<void> {
  const { batchId } = held;
  if (held.facts.length === 0) return;
  lease.seek(() => ({ ...soughtByCheck(batchId, held.facts), isRepeated: true }));
  const poll = new Poll(signal);
  let screen = lease.read(seen ?? (await lease.look()));
  for (let wasInTransit = false; ; screen = await lease.look()) {
    const facts = takenBack(lease, held, screen);
    if (facts.length === 0) return;
    const isOnItsWay = isInTransit(lease, held.screen, screen);
    if (!(isOnItsWay || wasInTransit) || poll.elapsedMs > defaultTimeoutMs) {
      lease.reversals.push(create(ReversalSchema, { batchId, facts, screen: (await capture(lease, screen)).ref }));
      return;
    }
    wasInTransit = isOnItsWay;
    await poll.pause(100);
  }
}
