// Finds the lists of a screen: tables, lists and grids of cards, with their rows in the order in which they are drawn.
import { type Element, Grouping, type Screen } from '@qa-agent/proto';
import {
  ancestorsOf,
  centreOf,
  childrenOf,
  elementAt,
  endOf,
  indexesWhere,
  isControl,
  nearest,
  onOneLine,
  perScreen,
} from '../tree.ts';
import { isFigure } from '../values/figures.ts';
import { isProse, partsOf, textOfParts } from '../values/parts.ts';
import { hasDigit } from '../words.ts';
import { alignedPx, boxOf } from './likeness.ts';
import type { List, Row } from './list.ts';
import { framesTable, holdersAmong, isLayout } from './nesting.ts';
import { totalsAmong } from './totals.ts';

const tableRoles = ['table', 'grid', 'treegrid'];
const menuRoles = ['navigation', 'tablist', 'menu', 'menubar', 'toolbar'];
const mostNotes = 1;

export function asDrawn(screen: Screen, rows: Row[]): Row[] {
  const box = ({ at }: Row): ReturnType<typeof boxOf> => boxOf(screen, at);
  const isBelow = (a: Row, b: Row): boolean => box(b).y >= box(a).y + box(a).height / 2;
  const startsColumn = (a: Row, b: Row): boolean => box(b).x >= box(a).x + box(a).width && box(b).y <= box(a).y;
  const goesDown = (a: Row, b: Row): boolean => isBelow(a, b) && Math.abs(box(a).x - box(b).x) <= alignedPx;
  const pairs = rows.slice(1).map((row, at) => [rows[at] as Row, row] as const);
  // Newspaper columns are read down, and then across.
  if (pairs[0] && goesDown(...pairs[0]) && pairs.every((pair) => goesDown(...pair) || startsColumn(...pair)))
    return rows;
  const runsLeft = pairs.some(
    ([a, b]) => !isBelow(a, b) && box(b).x < box(a).x && /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(textOfParts(a.parts)),
  );
  const isRightToLeft = runsLeft || /^(ar|he|fa|ur)\b/.test(screen.locale);
  const lines: Row[][] = [];
  for (const row of rows.toSorted((a, b) => box(a).y - box(b).y)) {
    const line = lines.at(-1);
    if (line?.[0] && !isBelow(line[0], row)) line.push(row);
    else lines.push([row]);
  }
  return lines.flatMap((line) => line.sort((a, b) => (box(a).x - box(b).x) * (isRightToLeft ? -1 : 1)));
}

function listOf(screen: Screen, container: number, indexes: number[], traits: Partial<List> = {}): List {
  const all = indexes.map((at) => ({ at, parts: partsOf(screen, at) }));
  const lines = asDrawn(screen, all);
  const { proved, called, between } = totalsAmong(screen, lines);
  const totals = new Set([...proved, ...called, ...between]);
  const rows = lines.filter((line) => !totals.has(line));
  const [first, second] = rows.map(({ at }) => elementAt(screen, at).bounds);
  const links = rows.filter(({ parts }) => ['link', 'button'].includes(parts[0]?.kind ?? ''));
  // The page that one is on is no link.
  const areLinks = rows.every(({ parts }) => parts.length === 1) && links.length * 2 >= rows.length;
  const { x, width } = boxOf(screen, Math.max(elementAt(screen, container).parent, 0));
  const isAside = second ? onOneLine(first, second) : centreOf(first).x > x + width * 0.75;
  const roles = [container, ...ancestorsOf(screen, container)].map((at) => elementAt(screen, at).role);
  const isInMenu = menuRoles.includes(roles.find((role) => role === 'tabpanel' || menuRoles.includes(role)) ?? '');
  const isMenu = isInMenu || (areLinks && isAside && !traits.headers?.length);
  return { container, start: indexes[0] ?? container, headers: [], lines, rows, isMenu, isLoose: false, ...traits };
}

const tableAround = (screen: Screen, at: number): number | undefined =>
  ancestorsOf(screen, at).find((outer) => tableRoles.includes(elementAt(screen, outer).role));

/** A row that can be tapped has a control's role. */
function isTableRow(screen: Screen, at: number): boolean {
  const { role, grouping, parent } = elementAt(screen, at);
  if (role !== 'row' && (role !== 'clickable' || grouping !== Grouping.ITEM)) return false;
  const table = tableAround(screen, at);
  return (
    table !== undefined &&
    (role === 'row' ||
      (nearest(screen, parent, Grouping.SECTION) === table && (nearest(screen, parent, Grouping.ITEM) ?? -1) < table))
  );
}

/** A table's bodies may look alike, and still only hold its rows. */
const isTableBody = (screen: Screen, at: number): boolean =>
  tableRoles.includes(screen.elements[elementAt(screen, at).parent]?.role ?? '') &&
  childrenOf(screen, at).some((child) => elementAt(screen, child).role === 'row');

/** A grid whose headers stay in view is often one table of headers, and another of rows. */
function joinHeaders(screen: Screen, members: Map<number, number[]>): void {
  const isHeader = (at: number): boolean => elementAt(screen, at).role === 'columnheader';
  let above: number | undefined;
  for (const [table, indexes] of [...members]) {
    const heads = members.get(above ?? -1);
    if (above !== undefined && heads && !indexes.some(isHeader)) {
      const isNext = screen.elements.slice(endOf(screen, above), table).every(({ role }) => role === 'group');
      if (isNext) {
        members.set(table, [...heads, ...indexes]);
        members.delete(above);
      }
    }
    above = isHeader(indexes.at(-1) ?? table) ? table : undefined;
  }
}

function tables(screen: Screen): List[] {
  const members = new Map<number, number[]>();
  for (const at of indexesWhere(screen, ({ role }, at) => role === 'columnheader' || isTableRow(screen, at))) {
    const table = tableAround(screen, at);
    if (table !== undefined)
      members
        .set(table, members.get(table) ?? [])
        .get(table)
        ?.push(at);
  }
  joinHeaders(screen, members);
  return [...members].map(([table, indexes]) => {
    const heads = indexes.filter((at) => elementAt(screen, at).role === 'columnheader');
    const headRows = new Set(heads.flatMap((at) => [at, ...ancestorsOf(screen, at)]));
    const firstRow = indexes.find((at) => !headRows.has(at)) ?? Infinity;
    // Further down, a row may begin with a header, and only a line of nothing else is none.
    const hasCells = (at: number): boolean =>
      elementAt(screen, at).role !== 'columnheader' && childrenOf(screen, at).some((cell) => !headRows.has(cell));
    const rows = indexes.filter((at) => !headRows.has(at) || (at > firstRow && hasCells(at)));
    const headers = heads
      .filter((at) => at < firstRow)
      .map((at) => ({
        at,
        text: textOfParts(partsOf(screen, at).filter((part) => isProse(part) || part.kind === 'button'))
          // The rank of a column in a sort by several.
          .replace(/^\d\t/, '')
          .replace(/\t/g, ' '),
      }));
    const records = rows.filter((at) => !elementAt(screen, at).isAside);
    // Under headers, one such row is a note that there are none. More of them may be how the page draws its records.
    const areRecords = records.length === 0 && (headers.length === 0 || rows.length > mostNotes);
    return listOf(screen, table, areRecords ? rows : records, { headers, start: indexes[0] });
  });
}

/** A card that has lost a part, or has another class, is not marked as an item. It still begins as its neighbours do. */
function isLikeRow(screen: Screen, at: number, items: number[]): boolean {
  const leadOf = (row: number): Element | undefined => screen.elements[partsOf(screen, row).find(isProse)?.at ?? -1];
  const own = leadOf(at);
  const isLeaf = endOf(screen, at) === at + 1;
  if (!own?.bounds || (isLeaf && hasDigit(own.text) && !isFigure(own.text))) return false;
  const { x, height } = own.bounds;
  const next = items.findIndex((item) => item > at);
  const neighbours = next < 0 ? items.slice(-6) : items.slice(Math.max(next - 3, 0), next + 3);
  return neighbours.map(leadOf).some((lead) => {
    if (!lead?.bounds || lead.role !== own.role || Math.abs(lead.bounds.height - height) > 1) return false;
    return Math.abs(lead.bounds.x - x) <= alignedPx || onOneLine(lead.bounds, own.bounds);
  });
}

/** The elements that only hold one line of a grid of cards, which goes on in the next. */
const gridLines = perScreen((screen): Set<number> => {
  const isCard = (at: number): boolean => {
    const { width, height } = boxOf(screen, at);
    return elementAt(screen, at).grouping === Grouping.ITEM && height * 3 >= width;
  };
  const areAlike = (a: number, b: number): boolean =>
    isCard(a) && isCard(b) && Math.abs(boxOf(screen, a).width - boxOf(screen, b).width) <= alignedPx;
  const isLine = (at: number): boolean => {
    const cards = elementAt(screen, at).role === 'group' ? childrenOf(screen, at) : [];
    const isBeside = (card: number): boolean => Math.abs(boxOf(screen, card).y - boxOf(screen, at + 1).y) <= alignedPx;
    return cards.length > 1 && cards.every((card) => areAlike(card, at + 1) && isBeside(card));
  };
  const lines = new Set<number>();
  for (const line of indexesWhere(screen, (_, at) => isLine(at))) {
    const next = endOf(screen, line);
    if (screen.elements[next]?.parent !== elementAt(screen, line).parent) continue;
    const card = isLine(next) ? next + 1 : next;
    if (!areAlike(line + 1, card) || boxOf(screen, card).y <= boxOf(screen, line + 1).y + alignedPx) continue;
    lines.add(line);
    if (card !== next) lines.add(next);
  }
  return lines;
});

function itemLists(screen: Screen, parent: number): List[] {
  const { role, grouping } = elementAt(screen, parent);
  const children = childrenOf(screen, parent).flatMap((at) =>
    gridLines(screen).has(at) ? childrenOf(screen, at) : at,
  );
  const isItem = (at: number): boolean => elementAt(screen, at).grouping === Grouping.ITEM;
  const isListed = (at: number): boolean =>
    isItem(at) || (['list', 'listbox'].includes(role) && elementAt(screen, at).role !== 'heading');
  const allItems = children.filter(isItem);
  const runs: number[][] = [[]];
  for (const at of children) {
    const isDivider = elementAt(screen, at).role === 'heading' && !isLikeRow(screen, at, allItems);
    if (isDivider) runs.push([]);
    else runs.at(-1)?.push(at);
  }
  return runs.flatMap((run) => {
    const marked = run.filter(isItem);
    const items = marked.some((at) => elementAt(screen, at).role === 'listitem') ? marked : run.filter(isListed);
    const [first, last] = [items[0], items.at(-1) ?? 0];
    if (first === undefined) return [];
    const isMarkedUp = elementAt(screen, first).role === 'listitem';
    const isRow = (at: number): boolean => {
      if (isItem(at) || (isListed(at) && !isMarkedUp)) return true;
      if (isMarkedUp || elementAt(screen, at).grouping) return false;
      const isBetween = at > first && at < last;
      if (isBetween && endOf(screen, at) > at + 1) return true;
      return (isBetween || grouping !== Grouping.PAGE) && isLikeRow(screen, at, items);
    };
    return listOf(screen, parent, run.filter(isRow));
  });
}

function looseLists(screen: Screen, taken: Set<number>): List[] {
  const runs: number[][] = [];
  for (const [at, element] of screen.elements.entries()) {
    const { role, text, parent, bounds } = element;
    if (!text || role === 'heading' || role === 'button' || taken.has(at) || endOf(screen, at) > at + 1) continue;
    const run = runs.at(-1);
    const last = run?.at(-1) === at - 1 ? elementAt(screen, at - 1) : undefined;
    const isAlike = last?.role === role && last.parent === parent && isControl(last) === isControl(element);
    const isUnder = last && !onOneLine(last.bounds, bounds) && Math.abs((last.bounds?.x ?? 0) - (bounds?.x ?? 0)) <= 1;
    if (isAlike && isUnder) run?.push(at);
    else runs.push([at]);
  }
  return runs
    .filter((run) => run.length > 1)
    .map((run) => listOf(screen, elementAt(screen, run[0] ?? 0).parent, run, { isLoose: true }));
}

const byStart = (a: List, b: List): number => a.start - b.start;

export const listsOn: (screen: Screen) => List[] = perScreen((screen) => {
  const holdsRows = ({ grouping, parent }: Element, at: number): boolean =>
    (grouping === Grouping.ITEM || ['list', 'listbox'].includes(screen.elements[parent]?.role ?? '')) &&
    !isTableRow(screen, at) &&
    !isTableBody(screen, at);
  const holders = indexesWhere(screen, holdsRows).map((at) => elementAt(screen, at).parent);
  const parents = new Set(holders.map((at) => (gridLines(screen).has(at) ? elementAt(screen, at).parent : at)));
  const grids = tables(screen);
  const all = [...grids, ...[...parents].flatMap((parent) => itemLists(screen, parent))].sort(byStart);
  const holdersIn = holdersAmong(screen, all);
  const marked = all.filter((list) => !isLayout(screen, list, holdersIn(list)) && !framesTable(screen, list, grids));
  // The lines of a card are its own, but a card that stands alone may hold a list.
  const inRows = marked.flatMap(({ rows, headers }) =>
    rows.flatMap(({ at, parts }) => (rows.length > 1 || headers.length > 0 ? parts.map((part) => part.at) : at)),
  );
  return [...marked, ...looseLists(screen, new Set(inRows))].sort(byStart);
});
