// What no fact can say is compared with what a model saw, within the part of the screen that it is about.

import { create } from '@bufbuild/protobuf';
import { Grouping, type Region, RegionSchema, type Screen } from '@qa-agent/proto';
import { sha256 } from '@qa-agent/text/digest';
import { contentOf } from './change.ts';
import { listsOn } from './lists/find-lists.ts';
import { headingOver } from './lists/list-names.ts';
import { routePatternOf } from './route.ts';
import { elementAt, indexesWhere, isInside, nearest, onOneLine, subtreeOf } from './tree.ts';
import { periodIn } from './values/dates.ts';
import { styleOf } from './values/style.ts';
import { maskVarying } from './varying.ts';

function headingOf(screen: Screen, at: number): string {
  return maskVarying(screen.elements[headingOver(screen, at) ?? -1]?.text ?? '');
}

const peersOf = (screen: Screen, role: string, heading: string): number[] =>
  indexesWhere(screen, (element, at) => element.role === role && headingOf(screen, at) === heading);

/** "Updated 3 minutes ago" and a copyright's year change by themselves, and count only in a row or beside a witness. */
function tellsTime(screen: Screen, at: number, witnesses: number[]): boolean {
  const { text, bounds } = elementAt(screen, at);
  if (!/\p{Nd}/u.test(text) || /\p{Sc}/u.test(text) || nearest(screen, at, Grouping.ITEM) !== undefined) return false;
  if (witnesses.some((one) => Math.abs(one - at) <= 1 && onOneLine(elementAt(screen, one).bounds, bounds)))
    return false;
  return text.includes('©') || periodIn(text, styleOf(screen))?.agoMs !== undefined;
}

/** `witnesses` are the elements that the facts beside it are about. */
function contentHashOf(screen: Screen, root: number, witnesses: number[]): string {
  const lines = subtreeOf(screen, root).flatMap((at) => {
    const { ticking, role, text } = elementAt(screen, at);
    if (ticking || role === 'progressbar') return [];
    return tellsTime(screen, at, witnesses) ? maskVarying(text) : contentOf(screen, at);
  });
  const orders = listsOn(screen)
    .filter(({ container }) => isInside(screen, container, root))
    .map(({ rows, start }) => rows.map(({ at }) => at - start).join());
  return sha256([routePatternOf(screen.url), ...lines, ...orders].join('\n'), 16);
}

export function regionOf(screen: Screen, root: number, witnesses: number[]): Region {
  const content = contentHashOf(screen, root, witnesses);
  if (root === 0) return create(RegionSchema, { content });
  const [{ role }, heading] = [elementAt(screen, root), headingOf(screen, root)];
  return create(RegionSchema, { role, heading, nth: peersOf(screen, role, heading).indexOf(root), content });
}

/** The region's element, if it is there and says what it did. */
export function findRegion(
  screen: Screen,
  { role, heading, nth, content }: Region,
  witnesses: number[],
): number | undefined {
  const root = role ? peersOf(screen, role, heading)[nth] : 0;
  return root !== undefined && contentHashOf(screen, root, witnesses) === content ? root : undefined;
}
