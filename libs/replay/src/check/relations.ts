// What a relation needs of the device: its earlier screens, and lists that hold all of their rows.
import {
  type EarlierScreen,
  type Element,
  type Fact,
  type FactResult,
  RelationKind,
  type Screen,
} from '@qa-agent/proto';
import { ancestorsOf, elementAt, isInside, listsReadBy, recallIn, stitch, verifyFact } from '@qa-agent/screen';
import { longestSearchMs } from '../find/reach.ts';
import { isVirtual } from '../find/scroll-search.ts';
import type { Lease } from '../lease/lease.ts';
import { Poll } from '../lease/poll.ts';
import { untilStill } from '../wait/waiting.ts';

// A row that breaks one of these breaks it whatever the unseen rows are.
const brokenByOneRow = [
  RelationKind.EACH,
  RelationKind.NONE,
  RelationKind.ASCENDING,
  RelationKind.DESCENDING,
  RelationKind.DISTINCT,
];

/** The pane in which a list of the fact may have more rows than the screen holds. */
export function paneHidingRows(lease: Lease, screen: Screen, fact: Fact): number | undefined {
  for (const { container, rows } of listsReadBy(screen, fact)) {
    const [first, last] = [rows[0], rows.at(-1)];
    if (!first || !last) continue;
    const hides = (pane: number): boolean => {
      if (!lease.target.mobile) return isVirtual(screen, pane);
      // A phone's tree has only what is in view, so a list is whole if something stands at each of its ends.
      const { scrollLimit, scroll } = elementAt(screen, pane);
      const others = screen.elements.flatMap(({ text }, at) =>
        text && isInside(screen, at, pane) && !rows.some((row) => isInside(screen, at, row.at)) ? at : [],
      );
      const hasStart = !scroll?.y || others.some((at) => at < first.at);
      return Boolean(scrollLimit?.y) && !(hasStart && others.some((at) => at > last.at));
    };
    const pane = [container, ...ancestorsOf(screen, container)].find(hides);
    if (pane !== undefined) return pane;
  }
  return undefined;
}

const notWhole = 'the list holds only the rows in view, so not all of them could be read';

/** Whether the result may be another once all rows have been read. */
export function awaitsRows(lease: Lease, screen: Screen, { fact, holds, unclear }: FactResult): boolean {
  if (!fact?.relation || paneHidingRows(lease, screen, fact) === undefined) return false;
  // The rows that a filter picks, or that settle a doubt, may lie further down.
  if (unclear) return true;
  return holds ? fact.relation.kind !== RelationKind.SOME : !brokenByOneRow.includes(fact.relation.kind);
}

/** The pane's first screen with all of its list's rows, if it has an end and they line up. It is scrolled back. */
async function withAllRows(
  lease: Lease,
  start: Screen,
  pane: number,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<Screen | undefined> {
  const { ref, scroll: { x = 0, y = 0 } = {} } = elementAt(start, pane);
  const poll = new Poll(signal);
  const scrolled = async (direction: 'top' | 'down'): Promise<Screen> => {
    await lease.device.act({ kind: 'scroll', ref, direction });
    // Rows may be fetched as they come into view.
    do await poll.pause();
    while (lease.requests.openReads().some(({ call }) => call.startedAtMs >= Date.now() - timeoutMs));
    return untilStill(lease, signal);
  };
  const paneOn = (screen: Screen): Element | undefined => screen.elements.find((element) => element.ref === ref);
  const isAtEnd = (screen: Screen): boolean =>
    (paneOn(screen)?.scroll?.y ?? 0) >= (paneOn(screen)?.scrollLimit?.y ?? 0) - 1;
  let latest = await scrolled('top');
  let whole: Screen | undefined = latest;
  while (whole && !isAtEnd(latest)) {
    latest = await scrolled('down');
    whole = poll.elapsedMs <= Math.max(timeoutMs, longestSearchMs) ? stitch(whole, latest, ref) : undefined;
  }
  await lease.device.act({ kind: 'scroll-to', ref, x, y });
  return whole;
}

/** Gives the results again, with those that await rows read from the whole of their list. */
export async function overAllRows(
  lease: Lease,
  screen: Screen,
  results: FactResult[],
  timeoutMs: number,
  signal: AbortSignal,
): Promise<FactResult[]> {
  const wholes = new Map<number, Screen | undefined>();
  const corrected: FactResult[] = [];
  for (const result of results) {
    const { fact } = result;
    const pane = fact && awaitsRows(lease, screen, result) ? paneHidingRows(lease, screen, fact) : undefined;
    if (!fact || pane === undefined) {
      corrected.push(result);
      continue;
    }
    // Only one list can be put together.
    const isOne = listsReadBy(screen, fact).length === 1;
    if (isOne && !wholes.has(pane)) wholes.set(pane, await withAllRows(lease, screen, pane, timeoutMs, signal));
    const whole = isOne ? wholes.get(pane) : undefined;
    const unread = { ...result, holds: false, unclear: true, placeFound: false, observed: notWhole };
    corrected.push(whole ? verifyFact(whole, fact).result : unread);
  }
  return corrected;
}

export function withEarlierValues(lease: Lease, fact: Fact, earlier: EarlierScreen[]): Promise<Fact> {
  return recallIn(fact, earlier, async (key, asked) => {
    const screen = lease.read(await lease.trees.get(key));
    return paneHidingRows(lease, screen, asked) === undefined ? screen : `on the earlier screen ${notWhole}`;
  });
}
