// A virtual list holds only the rows in view, so absence and counts are known only once all of it has been scrolled past.
import { type Fact, FactKind, type FactResult, Grouping, type Screen } from '@qa-agent/proto';
import { ancestorsOf, elementAt, isInside, isWithin, nearest, subtreeOf, verifyFact } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { longestSearchMs } from '../find/reach.ts';
import { isVirtual, ScrollSearch } from '../find/scroll-search.ts';
import type { Lease } from '../lease/lease.ts';
import { Poll } from '../lease/poll.ts';

/** The virtual list that the fact is about, if any. One that `in` narrows to a row is not about the list. */
export function listFor(screen: Screen, fact: Fact): number | undefined {
  if (fact.kind !== FactKind.LACKS && fact.kind !== FactKind.HAS_COUNT) return undefined;
  const covers = (pane: number): boolean => {
    const texts = subtreeOf(screen, pane).filter((at) => elementAt(screen, at).text);
    return !fact.within || [texts[0], texts.at(-1)].every((at = pane) => isWithin(screen, at, display(fact.within)));
  };
  const pane = screen.elements.findLastIndex((_, at) => isVirtual(screen, at) && covers(at));
  return pane < 0 ? undefined : pane;
}

/** Equal for one sighting from two scroll positions. A phone only estimates those, so there its row's texts must do. */
function placesOf(lease: Lease, screen: Screen, fact: Fact, paneRef: string, byRef: Map<string, string>): string[] {
  const pane = screen.elements.findIndex(({ ref }) => ref === paneRef);
  const isInList = (at: number): boolean => pane >= 0 && isInside(screen, at, pane);
  // What `in` names may scroll away with the list that it covers.
  const witnesses = verifyFact(screen, { ...fact, within: '' }).witnesses.filter(
    (at) => isInList(at) || !fact.within || isWithin(screen, at, display(fact.within)),
  );
  const seen = new Map<string, number>();
  function placeOf(at: number): string {
    const { ref, bounds } = elementAt(screen, at);
    if (lease.target.mobile)
      return String(
        subtreeOf(screen, nearest(screen, at, Grouping.ITEM) ?? at).map((part) => elementAt(screen, part).text),
      );
    const scrolls = ancestorsOf(screen, at).map((outer) => elementAt(screen, outer).scroll);
    const [x, y] = (['x', 'y'] as const).map((axis) =>
      Math.round(scrolls.reduce((sum, scroll) => sum + (scroll?.[axis] ?? 0), bounds?.[axis] ?? 0) / 10),
    );
    // A pinned column stays where it is while the others scroll.
    const place = byRef.get(`${ref} ${y}`) ?? `${x} ${y}`;
    byRef.set(`${ref} ${y}`, place);
    return place;
  }
  return witnesses.map((at) => {
    if (!isInList(at)) return elementAt(screen, at).ref;
    const place = placeOf(at);
    seen.set(place, (seen.get(place) ?? 0) + 1);
    return `${place} ${seen.get(place)}`;
  });
}

/** Gives the results again, with those that are about a virtual list corrected, and the screen that shows them. */
export async function sweep(
  lease: Lease,
  start: Screen,
  results: FactResult[],
  timeoutMs: number,
  signal: AbortSignal,
): Promise<{ results: FactResult[]; screen: Screen }> {
  const tallies = results.flatMap((result) => {
    const { fact } = result;
    const pane = fact && listFor(start, fact);
    if (!fact || pane === undefined) return [];
    const most = fact.kind === FactKind.LACKS ? 0 : Number(display(fact.value));
    return { result, fact, most, paneRef: elementAt(start, pane).ref, places: new Set<string>() };
  });
  const [search, poll] = [new ScrollSearch(lease, true), new Poll(signal)];
  const byRef = new Map<string, string>();
  let [screen, isOver, isWhole] = [start, tallies.length === 0, true];
  while (!isOver) {
    for (const { fact, paneRef, places } of tallies)
      for (const place of placesOf(lease, screen, fact, paneRef, byRef)) places.add(place);
    if (tallies.some(({ places, most }) => places.size > most)) break;
    isWhole = poll.elapsedMs <= Math.max(timeoutMs, longestSearchMs);
    isOver = !isWhole || !(await search.advance(screen));
    // Rows may be fetched as they come into view.
    while (lease.requests.openReads().some(({ call }) => call.startedAtMs >= Date.now() - timeoutMs))
      await poll.pause();
    signal.throwIfAborted();
    screen = await lease.look();
  }
  const corrected = results.map((result) => {
    const { places, most } = tallies.find((tally) => tally.result === result) ?? {};
    if (!places || most === undefined) return result;
    if (!isWhole)
      return {
        ...result,
        holds: false,
        unclear: true,
        observed: 'the list is too long to search to its end; narrow the check with "in"',
      };
    const times = `${places.size > most ? 'at least ' : ''}${places.size} time${places.size === 1 ? '' : 's'}`;
    return {
      ...result,
      holds: places.size === most,
      observed: places.size === most ? '' : `the list shows it ${times}`,
    };
  });
  return { results: corrected, screen };
}
