// Chooses the one place that a check's `in` means, where its text stands in several.
import { Grouping, type Screen } from '@qa-agent/proto';
import { cellsUnder, headerAround } from './columns.ts';
import { leadsRow } from './row-titles.ts';
import { coveredBy, type Scope } from './scopes.ts';
import {
  ancestorsOf,
  elementAt,
  endOf,
  indexesBetween,
  indexesWhere,
  isControl,
  isInside,
  nearest,
  perScreen,
} from './tree.ts';

/** What the text is to the place: the title of a row, pair, section or box; a header or cell; or none of these. */
type Kind = 'row' | 'title' | 'label' | 'column' | 'cell' | 'menu' | 'mention';

// Places of one rank but of two kinds, such as a row and the pane with its details, are about the same thing.
const ranks: Kind[][] = [
  ['row', 'title', 'label'],
  ['column', 'cell'],
  ['menu', 'mention'],
];

export interface Place {
  anchor: number;
  kind: Kind;
  /** Those of the ascending candidates that are in it. */
  pick: (candidates: number[]) => number[];
}

export interface Choice {
  places: Place[];
  /** Two anchors that fit equally, of which only the first has the text. */
  rivals?: [Place, Place];
}

// A row that holds only a link and a "×" is an entry of a menu.
const texts = perScreen((screen) => indexesWhere(screen, ({ text, value }) => /[\p{L}\p{N}]/u.test(text) || value));

function kindOf(screen: Screen, { anchor, rings, isPair }: Scope): Kind {
  const chain = [anchor, ...ancestorsOf(screen, anchor)].map((at) => elementAt(screen, at));
  if (chain.some(({ grouping }) => grouping === Grouping.NOTICE)) return 'mention';
  if (isPair) return 'row';
  const row = nearest(screen, anchor, Grouping.ITEM);
  if (row === undefined && (chain[0]?.grouping || chain.some(({ role }) => role === 'heading'))) return 'title';
  const isInControl = chain.some(isControl);
  if (isInControl && (row === undefined || chain.some(({ role }) => /^(navigation|menu|tablist)$/.test(role))))
    return 'menu';
  const { start = anchor, end = anchor } = rings.at(-1) ?? {};
  const others = indexesBetween(texts(screen), start, Math.min(end, anchor + 20)).filter(
    (at) => !isInside(screen, at, anchor) && !isInside(screen, anchor, at),
  );
  if (row === undefined) return (others[0] ?? -1) > anchor ? 'label' : 'mention';
  const saysNoMore = others.length === 0 && elementAt(screen, row).role !== 'row';
  if (saysNoMore && isInControl) return 'menu';
  return leadsRow(screen, anchor) ? 'row' : 'cell';
}

export function placesOf(screen: Screen, scopes: Scope[]): Place[] {
  return scopes.map((scope): Place => {
    const { anchor } = scope;
    const header = headerAround(screen, anchor);
    const cells = header === undefined ? [] : cellsUnder(screen, [header]);
    if (header === undefined || cells.length === 0)
      return { anchor, kind: kindOf(screen, scope), pick: (candidates) => coveredBy(screen, candidates, scope) };
    const column = new Set(cells);
    const isIn = (at: number): boolean => column.has(at) || (at >= header && at < endOf(screen, header));
    return { anchor, kind: 'column', pick: (candidates) => candidates.filter(isIn) };
  });
}

/** Whether more than a link or a passing mention bears the name. */
export const isPlace = ({ kind }: Place): boolean => kind !== 'menu' && kind !== 'mention';

/** `sightings` are the ascending indexes of the text that is looked for. */
export function choosePlaces(screen: Screen, all: Place[], sightings: number[]): Choice {
  const kinds = ranks.find((rank) => all.some(({ kind }) => rank.includes(kind))) ?? [];
  const best = all.filter(({ kind }) => kinds.includes(kind));
  const having = new Set(all.filter(({ pick }) => pick(sightings).length > 0));
  const [first] = [...best.filter((place) => having.has(place)), ...having];
  if (!first || !best.some(isPlace)) return { places: best };

  const lacking = best.filter((place) => !having.has(place));
  const bestHaving = best.filter((place) => having.has(place));
  // A heading and a region of the same name within its section are one place.
  const isPartOfOne = ({ kind, anchor, pick }: Place): boolean =>
    kind === 'title' &&
    bestHaving.some((other) => other.kind === kind && other.pick([anchor]).length + pick([other.anchor]).length > 0);
  const dissenters = lacking.filter((place) => !isPartOfOne(place));
  const dissenting = new Set(dissenters.map(({ kind }) => kind));
  if (bestHaving.some(({ kind }) => !dissenting.has(kind))) return { places: best };

  if (bestHaving.length === 0) {
    // The count on the menu's "Cart" is in the cart, whatever the page's heading says.
    const wearsBadge = ({ kind, anchor, pick }: Place): boolean => {
      const entry = ancestorsOf(screen, anchor).find(
        (at) => isControl(elementAt(screen, at)) || elementAt(screen, at).grouping === Grouping.ITEM,
      );
      return kind === 'menu' && pick(sightings).some((at) => isInside(screen, at, entry ?? anchor));
    };
    const badged = [...having].filter(wearsBadge);
    if (badged.length > 0 && best.every(({ kind }) => kind !== 'row')) return { places: badged };
    // A table's "Total" row is meant, not its column of that name.
    if ([...having].every(({ kind }) => kind === 'column') && best.some(({ kind }) => kind === 'row'))
      return { places: best };
  }
  const other = dissenters.find(({ kind }) => kind === first.kind) ?? dissenters[0];
  return { places: best, rivals: other && [first, other] };
}
