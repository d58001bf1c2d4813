// A list with one row or none has no mark of being one, so it is known by its place.
import { create } from '@bufbuild/protobuf';
import { type Element, type RecalledPlace, RecalledPlaceSchema, type Screen } from '@qa-agent/proto';
import { normalize } from '../text.ts';
import { childrenOf, elementAt, endOf, labelOf, perScreen } from '../tree.ts';
import { isProse, partsOf } from '../values/parts.ts';
import { isWorded, leadOf, roleOf, saidIn } from './likeness.ts';
import type { List } from './list.ts';
import { headingOver } from './list-names.ts';

/** From the index of its first element to one past that of its last. */
export type Place = [number, number];

const mostLandmarks = 12;
const mostRows = 50;

/** "3 items left" becomes "1 item left". */
const keyOf = (element: Element): string =>
  `${element.role} ${normalize(labelOf(element)).replace(/\d+/g, '').replace(/s\b/g, '').slice(0, 60)}`;

/** The elements that are alone in saying what they say. */
const landmarks = perScreen(({ elements }): Map<string, number> => {
  const found = new Map<string, number>();
  for (const [at, element] of elements.entries())
    if (/\p{L}/u.test(labelOf(element))) found.set(keyOf(element), found.has(keyOf(element)) ? -1 : at);
  return new Map([...found].filter(([, at]) => at >= 0));
});

export function placeAround(screen: Screen, { start, lines, rows }: List): RecalledPlace {
  const end = lines.reduce((last, { at }) => Math.max(last, endOf(screen, at)), start);
  const all = [...landmarks(screen)].sort(([, a], [, b]) => a - b);
  const heading = screen.elements[headingOver(screen, start) ?? -1];
  return create(RecalledPlaceSchema, {
    above: all
      .flatMap(([key, at]) => (endOf(screen, at) <= start ? key : []))
      .slice(-mostLandmarks)
      .reverse(),
    below: all.flatMap(([key, at]) => (at >= end ? key : [])).slice(0, mostLandmarks),
    heading: heading && keyOf(heading),
    rows: rows.length > 1 ? rows.slice(0, mostRows).flatMap((row) => leadOf(row)?.text ?? []) : [],
  });
}

/** What lies between the nearest of its old neighbours. Undefined if this is not the page that it was on. */
export function findPlace(screen: Screen, { above, below, heading }: RecalledPlace): Place | undefined {
  const indexesOf = (keys: string[]): number[] => keys.flatMap((key) => landmarks(screen).get(key) ?? []);
  const [before, after] = [indexesOf(above), indexesOf(below)];
  const isSamePage = heading
    ? screen.elements.some((element) => keyOf(element) === heading)
    : above.length > 0 && landmarks(screen).has(above[0] ?? '');
  if (!isSamePage || (above.length > 0 && before.length === 0)) return undefined;
  const [from, to] = [before[0] === undefined ? 1 : endOf(screen, before[0]), after[0] ?? screen.elements.length];
  return from <= to ? [from, to] : undefined;
}

/** Whether it is another list, which was there all along. */
export const stoodBeside = (screen: Screen, { rows }: List, { above, below }: RecalledPlace): boolean =>
  rows.some(({ parts }) => parts.some(({ at }) => [...above, ...below].includes(keyOf(elementAt(screen, at)))));

/** The list of one row that a place holds, if all that it says is in one element with one title. */
export function loneRowIn(screen: Screen, [from, to]: Place): List | undefined {
  const speaks = (at: number): boolean => partsOf(screen, at).some((part) => isProse(part) || part.kind === 'image');
  const tops: number[] = [];
  for (let at = from; at < to; at = endOf(screen, at) > to ? at + 1 : endOf(screen, at))
    if (endOf(screen, at) <= to && speaks(at)) tops.push(at);
  let [at] = tops;
  if (at === undefined || tops.length > 1) return undefined;
  for (;;) {
    const [inner, ...others]: number[] = childrenOf(screen, at).filter(speaks);
    if (inner === undefined || others.length > 0 || elementAt(screen, inner).role !== 'group') break;
    at = inner;
  }
  const row = { at, parts: partsOf(screen, at) };
  const worded = saidIn(row).filter(isWorded);
  const headings = worded.filter((part) => roleOf(screen, part) === 'heading');
  const isRow = elementAt(screen, at).role === 'link' || row.parts.length > 1;
  if (!isRow || (headings.length > 0 ? headings : worded).length !== 1) return undefined;
  const container = elementAt(screen, at).parent;
  return { container, start: at, headers: [], lines: [row], rows: [row], isMenu: false, isLoose: false };
}
