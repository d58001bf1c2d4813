// Finds what is like a list's rows, and stands in it or beside it without having been taken for one of them.
import { Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { childrenOf, elementAt, endOf, isInside } from '../tree.ts';
import { partsOf } from '../values/parts.ts';
import { listsOn } from './find-lists.ts';
import {
  boxOf,
  isNear,
  isWorded,
  type Likeness,
  lackedBy,
  leadOf,
  leadsAlike,
  likenessOf,
  roleOf,
  saidIn,
} from './likeness.ts';
import type { List, Row } from './list.ts';
import { isCalledSummary } from './totals.ts';

const widestIndentPx = 40;
const headersOf = ({ headers }: List): string => headers.map(({ text }) => text).join('\t');

function isRowLike(screen: Screen, list: List, likeness: Likeness, row: Row): boolean {
  const { sample, traits, labels, says } = likeness;
  const [{ role, grouping, parent }, box, lead] = [elementAt(screen, row.at), boxOf(screen, row.at), leadOf(row)];
  const said = saidIn(row);
  if (!lead || said.length > 2 * says[2] + 2 || isCalledSummary(row)) return false;
  const lacked = lackedBy(screen, row, likeness);
  const holder = elementAt(screen, list.container);
  const isOwn = isInside(screen, row.at, list.container) && holder.grouping !== Grouping.PAGE;
  // In a table, a line that is neither a row nor its caption has no other business.
  if (isOwn && list.headers.length > 0) return said.length > 1 && row.at > list.start;
  const isFull = said.length >= says[0];
  const isAsWide = sample.some(({ at }) => isNear(boxOf(screen, at).width, box.width));
  const hasData = traits.includes('money') || traits.includes('checkbox');
  const hasTheirData = hasData && !lacked.includes('money') && !lacked.includes('checkbox') && said.some(isWorded);
  const hasTheirControl = row.parts.some(({ text }) => labels.includes(text)) && sample.length > 1;
  if (hasTheirData && said.length > 1 && (hasTheirControl || isOwn || (lacked.length === 0 && isAsWide))) return true;
  if (lacked.length > 0 || !isFull) return false;
  const isLeaf = endOf(screen, row.at) === row.at + 1;
  if (list.isLoose) {
    const isLinedUp = sample.some(({ at }) => Math.abs(boxOf(screen, at).x - box.x) <= widestIndentPx);
    const isAsHigh = sample.some(({ at }) => isNear(boxOf(screen, at).height, box.height));
    return isOwn && row.at > list.start && role !== 'heading' && isLinedUp && isAsHigh;
  }
  const isTwin = sample.some(({ at }) => elementAt(screen, at).role === role) && grouping === Grouping.ITEM;
  if (isTwin && isAsWide && leadsAlike(screen, row, sample)) return true;
  const isTitled = roleOf(screen, lead) === 'heading' && !traits.includes('heading');
  const isForm = !traits.includes('field') && row.parts.some(({ kind }) => kind === 'field');
  if (isLeaf || grouping === Grouping.PAGE || said.length < 2 || isTitled || isForm || !isAsWide) return false;
  const isNext = parent === list.container || parent === holder.parent;
  const hasMoreControls = !traits.includes('button') && row.parts.some(({ kind }) => kind === 'button');
  return isNext && !hasMoreControls && said.length <= says[2] + 1 && (isOwn || leadsAlike(screen, row, sample));
}

/** `reach` is the stretch of elements that the list's name covers. */
export function straysOf(screen: Screen, list: List, [from, to]: [number, number]): Row[] {
  const likeness = likenessOf(screen, list.rows);
  const largest = 3 * Math.max(...likeness.sample.map(({ at }) => endOf(screen, at) - at), list.headers.length) + 10;
  const others = listsOn(screen).filter(({ start }) => start !== list.start);
  const isTwinTable = (other: List): boolean => list.headers.length > 0 && headersOf(other) === headersOf(list);
  const twins = new Set(others.filter(isTwinTable).flatMap(({ rows }) => rows.map(({ at }) => at)));
  const known = new Set([
    ...[...list.lines, ...list.headers].map(({ at }) => at),
    ...others.flatMap((other) => {
      const isOtherKind = other.headers.length > 0 || (other.isMenu && !list.isMenu);
      return isOtherKind ? [...other.lines, ...other.headers].map(({ at }) => at) : [];
    }),
  ]);
  const own = [...list.lines.slice(0, 1), ...list.headers.slice(0, 1)].map(({ at }) => at);
  const isBehind = (at: number): boolean => elementAt(screen, at).visibility === Visibility.BEHIND_MODAL;

  function search(at: number): Row[] {
    const [{ isAside, grouping, role }, end] = [elementAt(screen, at), endOf(screen, at)];
    const holdsList = own.some((one) => isInside(screen, one, at));
    if (end <= from || at >= to) return [];
    if (twins.has(at)) return [{ at, parts: partsOf(screen, at) }];
    const isChrome = grouping === Grouping.NOTICE || role === 'navigation' || isBehind(at) !== isBehind(list.start);
    if (known.has(at) || isAside || (isChrome && !holdsList)) return [];
    const children = childrenOf(screen, at);
    const inner = children.flatMap(search);
    if (inner.length > 1 || holdsList || at < from || end - at > largest) return inner;
    const isOfKnown =
      children.length > 0 && children.every((child) => known.has(child) || elementAt(screen, child).isAside);
    const row = { at, parts: partsOf(screen, at) };
    return !isOfKnown && role !== 'table' && isRowLike(screen, list, likeness, row) ? [row] : inner;
  }
  return search(0);
}
