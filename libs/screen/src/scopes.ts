// Works out what "in TEXT" covers: the row, card, form, dialog or headed section that holds TEXT, and never the page.
import { Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { pairLedBy } from './pairs.ts';
import { placeholdersWith, sightingsOf } from './passages.ts';
import { leadsRow } from './row-titles.ts';
import { selectedBy } from './selectors.ts';
import { bareLabel, containsWords, sameLabel } from './text.ts';
import {
  ancestorsOf,
  elementAt,
  endOf,
  indexesBetween,
  indexesWhere,
  isInside,
  lastBefore,
  nearest,
  perScreen,
} from './tree.ts';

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
  /** The anchor is a caption, and the first ring holds just it and its value. */
  isPair: boolean;
}

/** Headings that divide the page, as opposed to those that title a card. */
const dividers = perScreen((screen) =>
  indexesWhere(screen, ({ role }, index) => role === 'heading' && nearest(screen, index, Grouping.ITEM) === undefined),
);

const textBefore = lastBefore(({ text }) => text);
const itemBefore = lastBefore(({ grouping }) => grouping === Grouping.ITEM);

// "Saved jobs (2)" is the title "Saved jobs".
function isTitled(title: string, text: string): boolean {
  return sameLabel(title, text) || bareLabel(title).replace(/\s?\(?\d+\)?$/, '') === bareLabel(text);
}

function ringsAround(screen: Screen, anchor: number, text: string): Ring[] {
  const chain = [anchor, ...ancestorsOf(screen, anchor)];
  const heading = chain.find((index) => indexesBetween(dividers(screen), index, index + 1).length > 0);
  const own = elementAt(screen, heading ?? anchor);
  const rings: Ring[] = [];
  for (const index of chain) {
    const { grouping } = elementAt(screen, index);
    const end = endOf(screen, index);
    if (grouping === Grouping.PAGE && heading === undefined) break;
    const others = indexesBetween(dividers(screen), index, end).filter((divider) => divider !== heading);
    const isClosed = grouping !== Grouping.GROUPING_UNSPECIFIED && grouping !== Grouping.PAGE;
    const leads = own.role !== 'link' && (textBefore(screen)[anchor] ?? -1) <= index;
    const titles = (heading !== undefined || leads) && isTitled(own.grouping ? own.name : own.text, text);
    const takesItems = titles || grouping === Grouping.ITEM || grouping === Grouping.DIALOG;
    if (heading !== undefined && grouping !== Grouping.DIALOG) {
      const start = grouping === Grouping.PAGE || others.some((divider) => divider < heading) ? heading : index;
      const next = others.find((divider) => divider > heading);
      rings.push({ start, end: next ?? end, takesItems });
      // A wrapper with more in it than the heading's own line is the heading's section.
      const holdsItems = (itemBefore(screen)[end] ?? -1) >= index;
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
  const selected = selectedBy(screen, text)?.filter((index) => index > 0);
  if (selected) {
    const ringOf = (start: number): Ring => ({ start, end: endOf(screen, start), takesItems: true });
    return selected.map((anchor) => ({ anchor, whole: true, rings: [ringOf(anchor)], isPair: false }));
  }
  const named = indexesWhere(screen, ({ name, grouping }) => name && grouping && containsWords(name, text));
  const anchors = [
    ...sightingsOf(screen, text),
    ...placeholdersWith(screen, text),
    ...named.map((index) => ({ index, whole: sameLabel(elementAt(screen, index).name, text) })),
  ].filter(({ whole }) => whole || !wholeOnly);
  const inFront = anchors.filter(({ index }) => elementAt(screen, index).visibility !== Visibility.BEHIND_MODAL);
  const usable = inFront.length > 0 ? inFront : anchors;
  // If Bob has a row, "in Bob" never means Bob Smith's.
  const isRowOrTitle = (index: number): boolean =>
    elementAt(screen, index).role === 'heading' || nearest(screen, index, Grouping.ITEM) !== undefined;
  const exact = usable.some(({ index, whole }) => whole && isRowOrTitle(index));
  const fitting = usable.filter(({ whole }) => whole || !exact);
  // Nor does it mean the row of Alice, whose manager he is.
  const listOf = (index: number): number | undefined =>
    screen.elements[nearest(screen, index, Grouping.ITEM) ?? -1]?.parent;
  const leading = new Set(fitting.filter(({ index }) => leadsRow(screen, index)));
  const listsLed = new Set([...leading].map(({ index }) => listOf(index)));
  return fitting
    .filter((anchor) => leading.has(anchor) || !listsLed.has(listOf(anchor.index)))
    .map(({ index, whole }) => {
      const pair = pairLedBy(screen, index, text);
      const rings = [...(pair ? [{ ...pair, takesItems: true }] : []), ...ringsAround(screen, index, text)];
      return { anchor: index, whole, rings, isPair: pair !== undefined };
    });
}

function inRing(screen: Screen, { anchor }: Scope, ring: Ring, candidates: number[]): number[] {
  const apart = [Grouping.DIALOG, Grouping.NOTICE, ...(ring.takesItems ? [] : [Grouping.ITEM])];
  const isApart = (at: number): boolean =>
    at >= ring.start && apart.includes(elementAt(screen, at).grouping) && !isInside(screen, anchor, at);
  return indexesBetween(candidates, ring.start, ring.end).filter(
    (index) => ![index, ...ancestorsOf(screen, index)].some(isApart),
  );
}

/** Those of the ascending candidates that are in the scope's pair, or else in any of its rings. */
export function coveredBy(screen: Screen, candidates: number[], scope: Scope): number[] {
  const rings = scope.isPair ? scope.rings.slice(0, 1) : scope.rings;
  return [...new Set(rings.flatMap((ring) => inRing(screen, scope, ring, candidates)))];
}

/** Keeps the candidates, which are in ascending order, in each scope's tightest ring that has any. */
export function narrow(screen: Screen, candidates: number[], scopes: Scope[]): number[] {
  const kept = new Set<number>();
  for (const scope of scopes) {
    for (const ring of scope.rings) {
      const inside = inRing(screen, scope, ring, candidates);
      for (const index of inside) kept.add(index);
      if (inside.length > 0) break;
    }
  }
  return candidates.filter((index) => kept.has(index));
}

export function isWithin(screen: Screen, index: number, text: string): boolean {
  return narrow(screen, [index], scopesOf(screen, text)).length > 0;
}
