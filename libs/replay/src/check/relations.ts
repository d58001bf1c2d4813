// What a relation needs of the device: its earlier screens, and lists that hold all of their rows.
import { type EarlierScreen, type Fact, type FactResult, RelationKind, type Screen } from '@qa-agent/proto';
import { ancestorsOf, elementAt, isInside, listsReadBy, recallIn } from '@qa-agent/screen';
import { isVirtual } from '../find/scroll-search.ts';
import type { Lease } from '../lease/lease.ts';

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

export const notWhole = 'the list holds only the rows in view, so not all of them could be read';

/** A result that rests on rows which were not all there says nothing. */
export function unlessPartial(lease: Lease, screen: Screen, result: FactResult): FactResult {
  const { fact, holds, unclear } = result;
  if (!fact?.relation || unclear || paneHidingRows(lease, screen, fact) === undefined) return result;
  const stands = holds ? fact.relation.kind === RelationKind.SOME : brokenByOneRow.includes(fact.relation.kind);
  return stands ? result : { ...result, holds: false, unclear: true, placeFound: false, observed: notWhole };
}

export function withEarlierValues(lease: Lease, fact: Fact, earlier: EarlierScreen[]): Promise<Fact> {
  return recallIn(fact, earlier, async (key, asked) => {
    const screen = await lease.trees.get(key);
    return paneHidingRows(lease, screen, asked) === undefined ? screen : `on the earlier screen ${notWhole}`;
  });
}
