// Waits, scrolls and clears interruptions until an element is visible, still, enabled and uncovered.
import { MissReason, type Screen } from '@qa-agent/proto';
import { elementAt } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';
import { defaultTimeoutMs, Poll } from '../lease/poll.ts';
import { slowestReadMs } from '../wait/request-watch.ts';
import { HeldRow } from './held-row.ts';
import { CodeWatch, closeOpenList } from './make-way.ts';
import { type Resolved, resolve, type Wanted } from './resolve.ts';
import { ScrollSearch } from './scroll-search.ts';

export interface Patience {
  timeoutMs: number;
  signal: AbortSignal;
  /** Takes the element as soon as it is there, whatever else is going on. */
  hurried?: boolean;
  /** Dismisses a known interruption on this screen, and answers whether there was one. */
  dismiss?: (screen: Screen) => Promise<boolean>;
}

export type Reached = Resolved & { screen: Screen };

// Most missing elements are only late, and scrolling away would close a menu that is opening.
export const searchAfterMs = 700;
export const longestSearchMs = 60_000;
// A heading may show before the button of the same name does.
const plainTextAfterMs = 1000;

/** Nothing is called missing while its data is on its way, unless the step has asked for a short wait. */
export function isOverdue(lease: Lease, poll: Poll, search: ScrollSearch, timeoutMs: number): boolean {
  if (poll.elapsedMs < (search.isMakingProgress ? longestSearchMs : timeoutMs)) return false;
  return timeoutMs < defaultTimeoutMs || poll.elapsedMs > timeoutMs + slowestReadMs || !lease.requests.isSlow;
}

/** "Next" on a page that is about to be replaced is not the next page's "Next". */
function isOutgoing(lease: Lease, screen: Screen, index: number, timeoutMs: number): boolean {
  const last = lease.history.at(-1);
  if (!last || last.confirmed || last.ref !== elementAt(screen, index).ref) return false;
  const awaitsEffect = !last.effect.changed && Date.now() - last.endedAtMs < timeoutMs / 2;
  return awaitsEffect || screen.pendingTimers > 0 || lease.requests.isBusy(true);
}

export async function reach(
  lease: Lease,
  wanted: Wanted,
  { timeoutMs, signal, dismiss, hurried }: Patience,
): Promise<Reached> {
  await lease.watch(wanted.locator.label, wanted.locator.within, wanted.locator.picking);
  const poll = new Poll(signal);
  const search = new ScrollSearch(lease);
  const within = display(lease.asSeen(wanted.locator.within));
  const row = new HeldRow(within);
  const code = new CodeWatch(lease);
  let hasClosedList = wanted.purpose === 'option';
  let revealed: { ref: string; atMs: number } | undefined;
  for (;;) {
    signal.throwIfAborted();
    const screen = await lease.look();
    const found = resolve(lease, screen, row.narrow(screen, wanted));
    const isLate = isOverdue(lease, poll, search, timeoutMs);
    if (found.index !== undefined) {
      const mayGiveWay = found.plain && !wanted.passive && poll.elapsedMs < plainTextAfterMs;
      const isReady = isLate || !(mayGiveWay || screen.loading || isOutgoing(lease, screen, found.index, timeoutMs));
      const isHandled = wanted.passive || hurried || !(await code.isAwaitedBy(elementAt(screen, found.index)));
      if (hurried || (isReady && isHandled))
        return { ...((await lease.language?.admit(screen, found.index)) ?? found), screen };
    } else if (
      found.reason === MissReason.OBSTRUCTED &&
      !hasClosedList &&
      (await closeOpenList(lease, screen, found.reveal))
    ) {
      hasClosedList = true;
      poll.restart();
    } else if (found.reveal && (revealed?.ref !== found.reveal || (!isLate && Date.now() - revealed.atMs > 500))) {
      const isFirst = revealed === undefined;
      revealed = { ref: found.reveal, atMs: Date.now() };
      await lease.device.act({ kind: 'reveal', ref: found.reveal });
      if (isFirst && isLate) poll.restart();
      if (isFirst || !isLate) continue;
      return { ...found, screen };
    } else if (await dismiss?.(screen)) {
      poll.restart();
      continue;
    } else if (
      isLate ||
      ((found.reason === MissReason.AMBIGUOUS || lease.language?.needsModel) && poll.elapsedMs > plainTextAfterMs)
    ) {
      return { ...found, screen };
    } else if (
      [MissReason.NOT_FOUND, MissReason.OTHER_CONTEXT].includes(found.reason) &&
      poll.elapsedMs > searchAfterMs
    ) {
      await search.advance(screen, within);
      if (search.isMakingProgress) continue;
    }
    await poll.pause();
  }
}
