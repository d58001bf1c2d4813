// Reads a column: in a table by its header, and elsewhere by a caption in each row or by the kind of thing that it is.
import { type Screen, ValueType } from '@qa-agent/proto';
import { containsWords, quote, sameLabel } from '../text.ts';
import { centreOf, elementAt } from '../tree.ts';
import { periodIn } from '../values/dates.ts';
import { figuresIn, isFigure, isMoney, tidy, withoutFigures } from '../values/figures.ts';
import { isStruck, withoutOldPrices } from '../values/old-prices.ts';
import { isProse, type Part, textOfParts } from '../values/parts.ts';
import { styleOf } from '../values/style.ts';
import { shownAs, type Value } from '../values/typed.ts';
import { byCaption, byCaptionInProse } from './caption-column.ts';
import { boxOf, overlapOf, roleOf, standAlike } from './likeness.ts';
import { linksTo, routesIn } from './links.ts';
import type { Header, List, Row } from './list.ts';

type Piece = Pick<Part, 'at' | 'text'> & { isOld?: boolean };
export type Column = (row: Row) => Value;

const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const insetPx = 6;
const mostSampled = 50;
const blank = ({ at }: Row): Value => ({ text: '', at: [at] });
const valueOfParts = (parts: Part[]): Value => ({
  text: textOfParts(parts),
  at: parts.map(({ at }) => at),
  pictures: parts.flatMap(({ kind, text }) => (kind === 'image' ? text : [])),
});
const said = ({ parts }: Row): Part[] =>
  parts.filter((part) => !part.isRepeated && (isProse(part) || part.kind === 'field'));
const ofKind = (kind: Part['kind']) => (_: Screen, row: Row) => row.parts.filter((part) => part.kind === kind);

function figuresOf(screen: Screen, row: Row, wantsMoney: boolean): Piece[] {
  const style = styleOf(screen);
  return said(row).flatMap(({ at, text }) => {
    const tidied = tidy(text);
    const figures = figuresIn(tidied, style.decimalMark).filter((one) => isMoney(one, tidied) === wantsMoney);
    if (!wantsMoney && figures.length > 0 && periodIn(text, style)) return [];
    return figures.map((one) => ({
      at,
      text: tidied.slice(one.start, one.end),
      isOld: isStruck(screen, at, tidied, one),
    }));
  });
}

const kinds: Record<string, (screen: Screen, row: Row) => Piece[]> = {
  price: (screen, row) => figuresOf(screen, row, true),
  number: (screen, row) => figuresOf(screen, row, false),
  date: (screen, row) => said(row).filter(({ text }) => periodIn(text, styleOf(screen))),
  checkbox: ofKind('checkbox'),
  field: ofKind('field'),
  image: ofKind('image'),
  link: ofKind('link'),
  button: ofKind('button'),
  text: (_, row) => said(row).filter(isProse),
};

function withoutAmounts(text: string): string {
  const tidied = tidy(text);
  const amounts = figuresIn(tidied, '.').filter(({ currency }) => currency);
  return amounts.length > 0 ? withoutFigures(tidied, amounts).replace(/[\s:·|,—-]+$/, '') : text;
}

/** A row's heading, or else its first words. They must stand where those of the other rows do. */
function titles(screen: Screen, { rows }: List): Column {
  // Two letters among other things are an avatar's initials.
  const isWorded = (row: Row, { text }: Part): boolean =>
    /\p{L}/u.test(text) && !isFigure(text) && !(/^\p{Lu}{1,2}$/u.test(text) && row.parts.length > 2);
  const wordedParts = new Map(rows.map((row) => [row, said(row).filter((part) => isWorded(row, part))]));
  const worded = (row: Row): Part[] => wordedParts.get(row) ?? [];
  const leads = rows.slice(0, mostSampled).flatMap((row) => {
    const part = worded(row).find((one) => roleOf(screen, one) === 'heading') ?? worded(row)[0];
    return part ? { row, part } : [];
  });
  const isUsual = (row: Row, part: Part): boolean => {
    const role = roleOf(screen, part);
    const alike = leads.filter(
      (lead) =>
        roleOf(screen, lead.part) === role &&
        (role === 'heading' || standAlike(screen, [row, part.at], [lead.row, lead.part.at])),
    );
    return alike.length * 2 > leads.length;
  };
  const heightOf = ({ at }: Part): number => elementAt(screen, at).bounds?.height ?? 0;
  /** In a row that has lost its title, what comes second in the others moves up. */
  const hasMovedUp = (row: Row, part: Part): boolean => {
    const others = leads.filter((lead) => lead.row !== row);
    const seconds = others.flatMap((lead) => worded(lead.row).find(({ at }) => at > lead.part.at) ?? []);
    if (seconds.length === 0 || others.some((lead) => worded(lead.row).length <= worded(row).length)) return false;
    const isSmaller = others.every((lead) => heightOf(lead.part) !== heightOf(part));
    return seconds.some((second) => second.text === part.text || (isSmaller && heightOf(second) === heightOf(part)));
  };
  return (row) => {
    const part = worded(row).find((one) => isUsual(row, one));
    if (part && hasMovedUp(row, part)) return blank(row);
    if (part) return { text: withoutAmounts(part.text), at: [part.at] };
    const other = worded(row).find((one) => leads.every((lead) => roleOf(screen, lead.part) === roleOf(screen, one)));
    return other ? { ...blank(row), problem: `${shownAs(other.text)} does not stand where titles do` } : blank(row);
  };
}

/** A figure in one row's title, as in "Step 2 is slow", must not take the place of the figure that every row has. */
function outsideTitles(screen: Screen, list: List, piecesOf: (row: Row) => Piece[]): (row: Row) => Piece[] {
  const titleOf = titles(screen, list);
  const split = (row: Row): { all: Piece[]; outside: Piece[] } => {
    const [all, { at }] = [piecesOf(row), titleOf(row)];
    return { all, outside: all.filter((piece) => !at.includes(piece.at)) };
  };
  const sample = list.rows.slice(0, mostSampled).map(split);
  const isStray =
    sample.every(({ outside }) => outside.length > 0) &&
    sample.some(({ all, outside }) => all.length === outside.length);
  return isStray ? (row) => split(row).outside : piecesOf;
}

/** Why a row's piece, or its want of one, is not known to be what the other rows have in that column. */
function misplaced(
  screen: Screen,
  list: List,
  piecesOf: (row: Row) => Piece[],
  position: number,
): (row: Row) => string {
  const countOf = (row: Row): number => piecesOf(row).filter(({ isOld }) => !isOld).length;
  const sample = list.rows.slice(0, mostSampled);
  const counts = sample.map(countOf);
  const usual = counts.toSorted((a, b) => a - b)[counts.length >> 1] ?? 0;
  const models = sample.flatMap((row, at) => {
    const piece = counts[at] === usual ? piecesOf(row).at(position) : undefined;
    return piece ? { row, piece } : [];
  });
  const standsThere = (row: Row, { at }: Piece): boolean =>
    models.some(({ row: other, piece }) => {
      const dropOf = (outer: Row, inner: number): number => boxOf(screen, inner).y - boxOf(screen, outer.at).y;
      const isLevel = Math.abs(dropOf(row, at) - dropOf(other, piece.at)) < boxOf(screen, at).height;
      return isLevel && standAlike(screen, [row, at], [other, piece.at]);
    });
  return (row) => {
    if (models.length === 0 || countOf(row) === usual) return '';
    const [all, piece] = [piecesOf(row), piecesOf(row).at(position)];
    if (piece) return standsThere(row, piece) ? '' : `${shownAs(piece.text)} does not stand where the others do`;
    const unread = said(row).find((part) => isFigure(part.text) && standsThere(row, part));
    return unread && !all.some(({ at }) => at === unread.at) ? `${shownAs(unread.text)} is unlike the others` : '';
  };
}

function byKind(screen: Screen, list: List, name: string): Column | undefined {
  const [, word = '', named = '', route] = /^(?:(?!link to )(\w+) )?(\w+)(?: to (\S+))?$/i.exec(name.trim()) ?? [];
  const [ordinal, kind] = [word.toLowerCase(), named.toLowerCase()];
  if (kind === 'title' && !ordinal && !route) return titles(screen, list);
  const position = ordinal === 'last' ? -1 : ordinal ? ordinals.indexOf(ordinal) : 0;
  const piecesOf = Object.hasOwn(kinds, kind) ? kinds[kind] : undefined;
  if (!piecesOf || (position < 0 && ordinal !== 'last') || (route && kind !== 'link')) return undefined;
  const inRow = (row: Row): Piece[] => (route ? linksTo(screen, row, route) : piecesOf(screen, row));
  const read = kind === 'number' ? outsideTitles(screen, list, inRow) : inRow;
  const isFigured = /price|number|date/.test(kind);
  const whyMisplaced = isFigured || route ? misplaced(screen, list, read, position) : undefined;
  return (row) => {
    const all = read(row);
    if (route && !ordinal && all.length > 0)
      return { text: all.map(({ text }) => text).join('\t'), at: all.map(({ at }) => at) };
    const pieces = ordinal || all.every(({ isOld }) => isOld) ? all : all.filter(({ isOld }) => !isOld);
    const piece = pieces.at(position);
    if (!ordinal && isFigured && pieces.some(({ text }) => text !== piece?.text)) {
      const several = pieces.map(({ text }) => shownAs(text)).join(', ');
      return { ...blank(row), problem: `there are several: ${several}; say "first ${kind}" or "last ${kind}"` };
    }
    const problem = whyMisplaced?.(row) || undefined;
    return piece ? { text: piece.text, at: [piece.at], problem } : { ...blank(row), problem };
  };
}

/** The cells under a header that span several rows or columns, by the index of each row that they reach. */
function mergedUnder(screen: Screen, { rows, headers }: List, header: Header): Map<number, Value> {
  const middleOf = (at: number): number => centreOf(elementAt(screen, at).bounds).x;
  const entries = rows.flatMap((row, position) => {
    const { bounds, mergedCells } = elementAt(screen, row.at);
    return mergedCells.flatMap(({ x, y, width, height }) => {
      const [left, top] = [(bounds?.x ?? 0) + x, (bounds?.y ?? 0) + y];
      const covers = ({ at }: { at: number }): boolean => middleOf(at) >= left && middleOf(at) < left + width;
      if (!covers(header)) return [];
      const value = valueOfParts(withoutOldPrices(screen, row.parts.filter(covers)));
      const isShared =
        isFigure(value.text) && headers.some((one) => covers(one) && overlapOf(screen, one.at, header.at) <= 0);
      const problem = isShared ? `${shownAs(value.text)} stands across several columns` : undefined;
      const isReached = (other: Row | undefined): boolean =>
        other !== undefined && centreOf(elementAt(screen, other.at).bounds).y < top + height;
      let end = position + 1;
      while (isReached(rows[end])) end++;
      const shared = { ...value, problem };
      return rows.slice(position, end).map(({ at }): [number, Value] => [at, shared]);
    });
  });
  return new Map(entries);
}

function under(screen: Screen, list: List, header: Header): Column {
  const merged = mergedUnder(screen, list, header);
  const [first, last] = [list.headers[0], list.headers.at(-1)].map((one) => boxOf(screen, (one ?? header).at).x);
  const holds = ({ at }: Header, point: number): boolean =>
    point >= boxOf(screen, at).x && point < boxOf(screen, at).x + boxOf(screen, at).width;
  // A text that is cut short reaches over the next columns, so it belongs where it begins.
  const pointOf = ({ at }: Part): number => {
    const { x, width } = boxOf(screen, at);
    const inset = Math.min(width / 2, insetPx);
    const start = (first ?? 0) > (last ?? 0) ? x + width - inset : x + inset;
    return list.headers.some((one) => holds(one, start)) ? start : x + width / 2;
  };
  const isUnder = (part: Part): boolean =>
    header.isUnmarked
      ? list.headers.every(({ at }) => overlapOf(screen, at, part.at) <= overlapOf(screen, header.at, part.at))
      : holds(header, pointOf(part));
  const isUnderNone = (part: Part): boolean =>
    !header.isUnmarked && isProse(part) && !list.headers.some((one) => holds(one, pointOf(part)));
  const besideWords = list.rows.slice(0, mostSampled).flatMap((row) => {
    const parts = row.parts.filter(isUnder);
    return parts.some(isProse) ? parts.filter(({ kind }) => kind === 'button' || kind === 'image') : [];
  });
  // An "Edit" beside every name is not the name of a row that has none.
  const isFitting = ({ kind, text }: Part): boolean =>
    besideWords.some((one) => one.kind === kind && one.text === text);
  return (row) => {
    const spanning = merged.get(row.at);
    if (spanning) return spanning;
    const parts = row.parts.filter(isUnder);
    if (parts.length > 0 && parts.every(isFitting)) return { ...valueOfParts(parts), text: '' };
    if (parts.length > 0) return valueOfParts(withoutOldPrices(screen, parts));
    const unread = row.parts.find((part) => part.kind === 'text' && isUnderNone(part));
    return { ...blank(row), problem: unread && `${shownAs(unread.text)} stands under no header` };
  };
}

function findColumn(screen: Screen, list: List, name: string, type: ValueType): Column | undefined {
  const key = name.trim().toLowerCase();
  const headers = list.headers.filter(({ text }) => text);
  const exact = headers.filter(({ text }) => sameLabel(text.replace(/[↑↓▲△▽⇅↕]/g, ''), name));
  // "Price" is the header "Price (USD)", but not "Unit price".
  const fitting = exact.length > 0 ? exact : headers.filter(({ text }) => sameLabel(text.replace(/\(.*/, ''), name));
  const places = new Set(fitting.map(({ at }) => Math.round(elementAt(screen, at).bounds?.x ?? 0)));
  if (fitting[0]) return places.size === 1 ? under(screen, list, fitting[0]) : undefined;
  if (key === '' || key === 'row') return (row) => valueOfParts(row.parts);
  // Where there are headers, another column must not stand in for one that has gone.
  if (headers.length > 0 && !/\b(checkbox|button|link to \S+)$/.test(key)) return undefined;
  const captioned = byCaption(screen, list, name, type);
  if (captioned) return captioned;
  const column = byKind(screen, list, name) ?? byCaptionInProse(screen, list, name);
  const isThere = (row: Row): boolean => Boolean(column?.(row).text);
  return list.rows.length === 0 || list.rows.some(isThere) ? (column ?? blank) : undefined;
}

/** Names that read something in this list. Captions are not among them, since only a reader can tell one. */
export function columnNames(screen: Screen, list: List): string[] {
  const headers = list.headers.map(({ text }) => text).filter(Boolean);
  const sample = list.rows.slice(0, 20);
  const byKinds = (
    headers.length > 0 ? ['checkbox'] : ['price', 'number', 'date', 'checkbox', 'field', 'image']
  ).flatMap((kind) => {
    const most = Math.max(0, ...sample.map((row) => kinds[kind]?.(screen, row).length ?? 0));
    if (most <= 1) return most === 1 ? [kind] : [];
    return [...ordinals.slice(0, Math.min(most - 1, 2)), 'last'].map((ordinal) => `${ordinal} ${kind}`);
  });
  if (headers.length > 0) return [...headers, ...byKinds];
  const title = titles(screen, list);
  const isTelling = new Set(sample.map((row) => title(row).text)).size === sample.length;
  const links = routesIn(screen, sample).map((route) => `link to ${route}`);
  return ['title', ...(isTelling ? [] : ['second text', 'second link']), ...byKinds, ...links];
}

/** The column, or why there is none. */
export function columnOf(screen: Screen, list: List, name: string, type = ValueType.UNSPECIFIED): Column | string {
  const known = (): string[] => columnNames(screen, list).map((one) => quote(one));
  return findColumn(screen, list, name, type) ?? `its rows have no ${quote(name)}; they have ${known().join(', ')}`;
}

/** Whether one of the row's texts is just this one, but for an amount or the links in it. */
export function rowSays({ parts }: Row, words: string): boolean {
  const links = parts.filter(({ isRepeated }) => isRepeated);
  const prose = (text: string): string =>
    links.reduce((rest, link) => rest.replace(link.text, ''), text).replace(/[\s|]+$/, '');
  return (
    sameLabel(textOfParts(parts), words) ||
    parts.some(({ text }) => [text, withoutAmounts(text), prose(text)].some((one) => sameLabel(one, words)))
  );
}

/** The rows that a text means: those that it leads, else those that say just it, else those that hold it. */
export function rowsCalled(rows: Row[], words: string): Row[] {
  const exact = rows.filter((row) => rowSays(row, words));
  const led = exact.filter((row) => rowSays({ ...row, parts: said(row).slice(0, 1) }, words));
  if (exact.length > 0) return led.length > 0 ? led : exact;
  return rows.filter(({ parts }) => parts.some(({ text }) => containsWords(text, words)));
}

/** What a message calls a row. */
export function rowInWords(row: Row): string {
  return shownAs((said(row).find(({ text }) => /\p{L}{2}/u.test(text)) ?? said(row)[0] ?? row.parts[0])?.text ?? '');
}
