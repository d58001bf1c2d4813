// Looks whether the app has taken back what a check saw.

import { create } from '@bufbuild/protobuf';
import { type Fact, FactKind, type FactResult, Grouping, ReversalSchema, type Screen } from '@qa-agent/proto';
import { containsWords, elementAt, nearest, verifyFact } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { soughtByCheck } from '../language/sought.ts';
import { capture } from '../lease/evidence.ts';
import type { HeldCheck, Lease } from '../lease/lease.ts';
import { busyMarkersOn } from './page-health.ts';

const withoutQuery = (url: string): string => url.replace(/\?[^#]*/g, '');

/** A search may put its words in the address. */
const isSamePage = (a: Screen, b: Screen): boolean =>
  a.url === b.url || (a.documentId === b.documentId && withoutQuery(a.url) === withoutQuery(b.url));

function takenBack(lease: Lease, held: HeldCheck, screen: Screen): FactResult[] {
  if (!isSamePage(screen, held.screen) || screen.nativeDialog) return [];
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

/** A timer may rightly take back what an action on this page brought up, as it does "Copied". A row is no such thing. */
export function mayBeMessage(lease: Lease, { screen: seen }: HeldCheck, fact: Fact, screen: Screen): boolean {
  const rows = verifyFact(seen, fact).witnesses.flatMap((at) => nearest(seen, at, Grouping.ITEM) ?? []);
  const refs = new Set(screen.elements.map(({ ref }) => ref));
  if (rows.some((at) => !refs.has(elementAt(seen, at).ref))) return false;
  return lease.history.some(
    ({ before }) => before && isSamePage(before, seen) && !verifyFact(before, fact).result.holds,
  );
}

/** Notes in the lease what no longer holds. */
export async function checkAgain(lease: Lease, held: HeldCheck, seen: Screen | undefined): Promise<void> {
  const { batchId } = held;
  if (held.facts.length === 0) return;
  lease.seek(() => ({ ...soughtByCheck(batchId, held.facts), isRepeated: true }));
  const screen = lease.read(seen ?? (await lease.look()));
  const facts = takenBack(lease, held, screen);
  if (facts.length > 0)
    lease.reversals.push(create(ReversalSchema, { batchId, facts, screen: (await capture(lease, screen)).ref }));
}
