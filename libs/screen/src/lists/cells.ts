// Reads a column: in a table by its header, and elsewhere by a caption in each row or by the kind of thing that it is.
import { type Screen, ValueType } from '@qa-agent/proto';
import { containsWords, quote, sameLabel } from '../text.ts';
import { ancestorsOf, centreOf, elementAt } from '../tree.ts';
import { captionedIn } from '../values/captioned.ts';
import { periodIn } from '../values/dates.ts';
import { figuresIn, isFigure, isMoney, tidy, withoutFigures } from '../values/figures.ts';
import { isStruck, withoutOldPrices } from '../values/old-prices.ts';
import { isProse, type Part, textOfParts } from '../values/parts.ts';
import { styleOf } from '../values/style.ts';
import { chooseValue, shownAs, type Value } from '../values/typed.ts';
import { overlapOf } from './doubtful-rows.ts';
import type { Header, List, Row } from './find-lists.ts';

type Piece = Pick<Part, 'at' | 'text'> & { isOld?: boolean };
export type Column = (row: Row) => Value;

const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const alignedPx = 4;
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
  const roleOf = ({ at }: Part): string =>
    [at, ...ancestorsOf(screen, at).slice(0, 2)].some((one) => elementAt(screen, one).role === 'heading')
      ? 'heading'
      : elementAt(screen, at).role;
  const worded = (row: Row): Part[] => wordedParts.get(row) ?? [];
  const leads = rows.slice(0, 50).flatMap((row) => {
    const part = worded(row).find((one) => roleOf(one) === 'heading') ?? worded(row)[0];
    return part ? { row, part } : [];
  });
  const edgesOf = (row: Row, { at }: Part): number[] => {
    const [outer, own] = [elementAt(screen, row.at).bounds, elementAt(screen, at).bounds];
    const [left, middle] = [(own?.x ?? 0) - (outer?.x ?? 0), centreOf(own).x - centreOf(outer).x];
    return [left, middle, 2 * middle - left];
  };
  const isUsual = (row: Row, part: Part): boolean => {
    const edges = edgesOf(row, part);
    const alike = leads.filter(
      (lead) =>
        roleOf(lead.part) === roleOf(part) &&
        (roleOf(part) === 'heading' ||
          edgesOf(lead.row, lead.part).some((edge, at) => Math.abs(edge - (edges[at] ?? 0)) <= alignedPx)),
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
    const other = worded(row).find((one) => leads.every((lead) => roleOf(lead.part) === roleOf(one)));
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
  const sample = list.rows.slice(0, 50).map(split);
  const isStray =
    sample.every(({ outside }) => outside.length > 0) &&
    sample.some(({ all, outside }) => all.length === outside.length);
  return isStray ? (row) => split(row).outside : piecesOf;
}

function byKind(screen: Screen, list: List, name: string): Column | undefined {
  if (name === 'title') return titles(screen, list);
  const [, ordinal = '', kind = ''] = /^(?:(\w+) )?(\w+)$/.exec(name) ?? [];
  const position = ordinal === 'last' ? -1 : ordinal ? ordinals.indexOf(ordinal) : 0;
  const piecesOf = Object.hasOwn(kinds, kind) ? kinds[kind] : undefined;
  if (!piecesOf || (position < 0 && ordinal !== 'last')) return undefined;
  const inRow = (row: Row): Piece[] => piecesOf(screen, row);
  const read = kind === 'number' ? outsideTitles(screen, list, inRow) : inRow;
  return (row) => {
    const all = read(row);
    const pieces = ordinal || all.every(({ isOld }) => isOld) ? all : all.filter(({ isOld }) => !isOld);
    const piece = pieces.at(position);
    if (!piece) return blank(row);
    const isAmbiguous = !ordinal && pieces.some(({ text }) => text !== piece.text) && /price|number|date/.test(kind);
    const problem = `there are several: ${pieces.map(({ text }) => shownAs(text)).join(', ')}; say "first ${kind}" or "last ${kind}"`;
    return { text: piece.text, at: [piece.at], problem: isAmbiguous ? problem : undefined };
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
  const { x = 0, width = 0 } = elementAt(screen, header.at).bounds ?? {};
  const merged = mergedUnder(screen, list, header);
  const isUnder = ({ at }: Part): boolean => {
    if (header.isUnmarked)
      return list.headers.every((other) => overlapOf(screen, other.at, at) <= overlapOf(screen, header.at, at));
    const centre = centreOf(elementAt(screen, at).bounds).x;
    return centre >= x && centre < x + width;
  };
  return (row) => {
    const spanning = merged.get(row.at);
    if (spanning) return spanning;
    const parts = row.parts.filter(isUnder);
    return parts.length > 0 ? valueOfParts(withoutOldPrices(screen, parts)) : blank(row);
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
  if (headers.length > 0 && !/\b(checkbox|button)$/.test(key)) return undefined;
  const captioned = (row: Row): Value | undefined =>
    chooseValue(screen, captionedIn(screen, row.parts, name), name, type);
  if (list.rows.some((row) => captioned(row)?.text)) return (row) => captioned(row) ?? blank(row);
  const column = byKind(screen, list, key);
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
  return ['title', ...(isTelling ? [] : ['second text', 'second link']), ...byKinds];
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
  return shownAs((said(row).find(({ text }) => /\p{L}{2}/u.test(text)) ?? said(row)[0])?.text ?? '');
}
