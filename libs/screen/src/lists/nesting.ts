// Tells a list whose rows hold lists, as orders hold their lines, from the blocks of a page that only look alike.
import type { Screen } from '@qa-agent/proto';
import { elementAt, endOf, indexesBetween, isInside, onOneLine } from '../tree.ts';
import { leadOf, saidIn, traitsOf } from './likeness.ts';
import type { List, Row } from './list.ts';
import { areTotals } from './totals.ts';

interface Holder {
  row: Row;
  inner: List;
  /** How many things the row says outside of that list. */
  rest: number;
}

const mostBars = 4;

function holdsRecords(screen: Screen, { rows, headers, isMenu, isLoose }: List): boolean {
  if (headers.length > 0) return true;
  const [first, second] = rows;
  if (!first || !second || isMenu || isLoose || areTotals(rows)) return false;
  const [own, next] = [elementAt(screen, first.at), elementAt(screen, second.at)];
  if (own.role === 'listitem' && !onOneLine(own.bounds, next.bounds)) return true;
  const [traits, others] = [first, second].map((row) => traitsOf(screen, row).sort().join());
  return saidIn(first).length > 1 && traits !== '' && traits === others;
}

/** For a screen's lists, in their order: the rows of one that are mostly another. */
export function holdersAmong(screen: Screen, lists: List[]): (outer: List) => Holder[] {
  const byStart = new Map(lists.map((list) => [list.start, list]));
  const starts = [...byStart.keys()];
  const sizeOf = (rows: Row[]): number => rows.reduce((sum, row) => sum + saidIn(row).length, 0);
  return ({ rows }) =>
    rows.flatMap((row) => {
      const inners = indexesBetween(starts, row.at + 1, endOf(screen, row.at)).flatMap((at) => byStart.get(at) ?? []);
      const restOf = ({ lines, headers }: List): number => sizeOf([row]) - sizeOf(lines) - headers.length;
      const inner = inners.find((one) => restOf(one) * 2 < sizeOf([row]) && holdsRecords(screen, one));
      return inner ? { row, inner, rest: restOf(inner) } : [];
    });
}

/** Whether its rows are a list's wrapper, and what stands around that. */
export function isLayout(screen: Screen, { rows }: List, [holder]: Holder[]): boolean {
  if (!holder || elementAt(screen, holder.row.at).role !== 'group') return false;
  const { row, inner, rest } = holder;
  if (rows.length === 1) return rest <= 1 || inner.rows.every((one) => saidIn(one).length > 1);
  const traits = traitsOf(screen, row);
  const isLacking = (other: Row): boolean => {
    const own = traitsOf(screen, other);
    return traits.filter((trait) => own.includes(trait)).length * 2 <= traits.length && saidIn(other).length > 0;
  };
  return rows.every((other) => other === row || isLacking(other) || areTotals([other]));
}

/** Whether its rows are the bars over and under a table. */
export function framesTable(screen: Screen, { rows }: List, tables: List[]): boolean {
  if (rows.length > mostBars || rows.some(({ at }) => elementAt(screen, at).role !== 'group')) return false;
  return tables.some(
    ({ start }) =>
      rows.some(({ at }) => at > start) &&
      rows.some(({ at }) => at < start) &&
      !rows.some(({ at }) => isInside(screen, start, at)),
  );
}

/** Those that are just a title over rows. The lines of a card, which begin alike in every card, are not such. */
export function groupsAmong(holders: Holder[]): Holder[] {
  const groups = holders.filter(({ rest }) => rest <= 1);
  const leads = groups.map(({ inner }) => inner.rows[0] && leadOf(inner.rows[0])?.text);
  return groups.length > 1 && new Set(leads).size === 1 ? [] : groups;
}
