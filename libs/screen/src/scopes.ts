// Works out what "in TEXT" covers: the row, card, form, dialog or headed section that holds TEXT, and never the page.
import { Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { sightingsOf } from './passages.ts';
import { bareLabel, containsWords, sameLabel } from './text.ts';
import { ancestorsOf, elementAt, endOf, indexesWhere, isInside, nearest, perScreen } from './tree.ts';

interface Ring {
  start: number;
  end: number;
  /** Whether rows and cards other than the anchor's own are covered. */
  takesItems: boolean;
}

export interface Scope {
  anchor: number;
  whole: boolean;
  /** From the tightest reading to the widest. */
  rings: Ring[];
}

/** Headings that divide the page, as opposed to those that title a card. */
const dividers = perScreen((screen) =>
  indexesWhere(screen, ({ role }, index) => role === 'heading' && nearest(screen, index, Grouping.ITEM) === undefined),
);

// "Saved jobs (2)" is the title "Saved jobs".
function isTitled(title: string, text: string): boolean {
  return sameLabel(title, text) || bareLabel(title).replace(/\s?\(?\d+\)?$/, '') === bareLabel(text);
}

function ringsAround(screen: Screen, anchor: number, text: string): Ring[] {
  const chain = [anchor, ...ancestorsOf(screen, anchor)];
  const heading = chain.find((index) => dividers(screen).includes(index));
  const own = elementAt(screen, heading ?? anchor);
  const rings: Ring[] = [];
  for (const index of chain) {
    const { grouping } = elementAt(screen, index);
    const end = endOf(screen, index);
    if (grouping === Grouping.PAGE && heading === undefined) break;
    const others = dividers(screen).filter((divider) => divider !== heading && isInside(screen, divider, index));
    const isClosed = grouping !== Grouping.GROUPING_UNSPECIFIED && grouping !== Grouping.PAGE;
    const leads = own.role !== 'link' && screen.elements.slice(index + 1, anchor).every(({ text }) => !text);
    const titles = (heading !== undefined || leads) && isTitled(own.grouping ? own.name : own.text, text);
    const takesItems = titles || grouping === Grouping.ITEM || grouping === Grouping.DIALOG;
    if (heading !== undefined && grouping !== Grouping.DIALOG) {
      const start = grouping === Grouping.PAGE || others.some((divider) => divider < heading) ? heading : index;
      const next = others.find((divider) => divider > heading);
      rings.push({ start, end: next ?? end, takesItems });
      // A wrapper with more in it than the heading's own line is the heading's section.
      const holdsItems = screen.elements.slice(index, end).some((part) => part.grouping === Grouping.ITEM);
      if (next !== undefined || holdsItems) break;
    } else {
      if (!isClosed && others.length > 1) break;
      rings.push({ start: index, end, takesItems });
    }
    if (grouping !== Grouping.GROUPING_UNSPECIFIED) break;
  }
  return rings;
}

export function scopesOf(screen: Screen, text: string, wholeOnly = false): Scope[] {
  const named = indexesWhere(screen, ({ name, grouping }) => name && grouping && containsWords(name, text));
  const anchors = [
    ...sightingsOf(screen, text),
    ...named.map((index) => ({ index, whole: sameLabel(elementAt(screen, index).name, text) })),
  ].filter(({ whole }) => whole || !wholeOnly);
  const inFront = anchors.filter(({ index }) => elementAt(screen, index).visibility !== Visibility.BEHIND_MODAL);
  const usable = inFront.length > 0 ? inFront : anchors;
  // If Bob has a row, "in Bob" never means Bob Smith's.
  const isRowOrTitle = (index: number): boolean =>
    elementAt(screen, index).role === 'heading' || nearest(screen, index, Grouping.ITEM) !== undefined;
  const exact = usable.some(({ index, whole }) => whole && isRowOrTitle(index));
  return usable
    .filter(({ whole }) => whole || !exact)
    .map(({ index, whole }) => ({ anchor: index, whole, rings: ringsAround(screen, index, text) }));
}

function covers(screen: Screen, { anchor }: Scope, ring: Ring, index: number): boolean {
  if (index < ring.start || index >= ring.end) return false;
  const apart = [Grouping.DIALOG, Grouping.NOTICE, ...(ring.takesItems ? [] : [Grouping.ITEM])];
  return ![index, ...ancestorsOf(screen, index)].some(
    (at) => at >= ring.start && apart.includes(elementAt(screen, at).grouping) && !isInside(screen, anchor, at),
  );
}

/** Keeps the candidates in each scope's tightest ring that has any. */
export function narrow(screen: Screen, candidates: number[], scopes: Scope[]): number[] {
  const kept = new Set<number>();
  for (const scope of scopes) {
    for (const ring of scope.rings) {
      const inside = candidates.filter((index) => covers(screen, scope, ring, index));
      for (const index of inside) kept.add(index);
      if (inside.length > 0) break;
    }
  }
  return candidates.filter((index) => kept.has(index));
}

export function isWithin(screen: Screen, index: number, text: string): boolean {
  return narrow(screen, [index], scopesOf(screen, text)).length > 0;
}
