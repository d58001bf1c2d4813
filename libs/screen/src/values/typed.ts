// Reads a text as a number, an amount or a date, and chooses among the values that a caption may stand for.
import { type Screen, ValueType } from '@qa-agent/proto';
import { headerAround } from '../columns.ts';
import { normalize, quote } from '../text.ts';
import { elementAt, endOf, isControl } from '../tree.ts';
import type { Captioned, Shown } from './captioned.ts';
import { periodIn } from './dates.ts';
import { type Figure, figuresIn, isFigure, isMoney, tidy } from './figures.ts';
import { type Style, styleOf } from './style.ts';

/** A value as it was read. */
export interface Value {
  text: string;
  /** Set for one that was counted or reckoned. */
  figure?: Figure;
  /** The elements that show it. */
  at: number[];
  /** The names of pictures beside the text. */
  pictures?: string[];
  /** The text with what may be more of it, wherever it is shown. */
  longer?: string[];
  /** The fact states it. */
  isLiteral?: boolean;
  /** Why it could not be read. */
  problem?: string;
}

const longestAmount = 40;

export const isNumeric = (type: ValueType): boolean => type === ValueType.NUMBER || type === ValueType.MONEY;

/** Nothing, a dash, or what a program prints for a value that it has not got. */
export const isBlank = (text: string): boolean =>
  /^[\s\p{Sc}-]*(?:(?:nan|undefined|null|invalid date|\[object object\])[\s\p{Sc}%,/:-]*)+$|^[\s\p{Sc}%-]*$/u.test(
    normalize(text),
  );

/** What may be a value, or the app's word for having none. */
export const mayBeBlank = (text: string): boolean => /^\(?(none|nil|n\/a)\)?$/.test(normalize(text));

export const shownAs = (text: string): string => (text ? quote(text.replace(/\t/g, ' '), 60) : 'empty');

/** Accounts write a negative amount as "($20.00)" or "20,00-". "(3)" is a count, and "20,-" has no cents. */
function withLeadingMinus(text: string): string {
  if (text.length > longestAmount) return text;
  const [, lead = '', inner = ''] = /^(\p{Sc} ?)?\((.+)\)$/u.exec(text) ?? [];
  const trailed = /^([^-]*\d(?: ?\p{Sc})?)-( ?\p{Sc}| [A-Z]{3})?$/u.exec(text)?.slice(1).join('');
  const amount = trailed ?? lead + inner;
  return isFigure(amount) && !/[-%]/.test(amount) && /\p{Sc}|\d[.,]\d\d/u.test(amount) ? `-${amount}` : text;
}

/** The one figure that the text holds. Of several, the one amount of money, if the others say what else they count. */
export function figureIn(text: string, type: ValueType, { decimalMark }: Style): Figure | undefined {
  const tidied = withLeadingMinus(tidy(text));
  const all = figuresIn(tidied, decimalMark);
  const amounts = all.filter((figure) => isMoney(figure, tidied));
  // A column may name its currency once, in its header.
  const fitting = amounts.length > 0 ? amounts : type === ValueType.MONEY && !isFigure(text) ? [] : all;
  const isOtherThing = (other: Figure): boolean =>
    fitting.includes(other) || other.isPercent || other.unit.length > 1 || tidied[other.start - 1] === '#';
  if (!all.every(isOtherThing)) return undefined;
  return new Set(fitting.map(({ amount }) => amount)).size === 1 ? fitting[0] : undefined;
}

function fits({ text, isBeside }: Shown, type: ValueType, style: Style): boolean {
  if (type === ValueType.DATE) return periodIn(text, style) !== undefined;
  if (!isNumeric(type)) return true;
  return (
    isBlank(text) ||
    (figureIn(text, type, style) !== undefined && (!isBeside || isFigure(text, /^-?\p{Sc}/u.test(text) ? 4 : 2)))
  );
}

/** An indented list stands neither beside its caption nor just under it, and yet is not nothing. */
function headsList(screen: Screen, at: number): boolean {
  const next = endOf(screen, at);
  const { role, parent } = screen.elements[next] ?? {};
  return role === 'list' && parent === elementAt(screen, at).parent && endOf(screen, next) > next + 1;
}

/** The value that all of a caption's places agree on. Undefined if there is no such caption. */
export function chooseValue(screen: Screen, places: Captioned[], caption: string, type: ValueType): Value | undefined {
  if (places.length === 0) return undefined;
  const style = styleOf(screen);
  const isBadge = ({ caption: { at, kind } }: Captioned): boolean =>
    kind !== 'field' &&
    (isControl(elementAt(screen, at)) || isControl(elementAt(screen, elementAt(screen, at).parent)));
  // Beside a header is the next header, and beside a link the next link.
  const usable = places.filter(
    ({ caption: { at }, values }) =>
      headerAround(screen, at) === undefined || values.some(({ text }) => isFigure(text)),
  );
  const valuesAs = (wanted: ValueType): Shown[] =>
    usable.flatMap((place) => {
      const all = place.values.filter(
        (value) => fits(value, wanted, style) && !(value.isBeside && isBadge(place) && !isFigure(value.text)),
      );
      const amount =
        wanted === ValueType.MONEY ? all.find(({ text }) => figureIn(text, wanted, style)?.currency) : undefined;
      return amount ?? all[0] ?? [];
    });
  const found = valuesAs(type);
  // A heading may repeat a caption, and have anything under it.
  const captioned = found.filter(({ isBeside, text }) => !isBeside || isFigure(text));
  const values = captioned.length > 0 ? captioned : found;
  const keyOf = ({ text }: Shown): unknown => (isNumeric(type) ? figureIn(text, type, style)?.amount : normalize(text));
  const distinct = [...new Map(values.map((value) => [keyOf(value), value])).values()];
  const [first] = distinct;
  if (first && distinct.length === 1) {
    const longer = values.flatMap((value) => value.longer ?? []);
    return { text: first.text, at: values.map(({ at }) => at), ...(longer.length > 0 && { longer }) };
  }
  const at = places.map((place) => place.caption.at);
  if (first) {
    const rivals = distinct.slice(0, 3).map(({ text }) => shownAs(text));
    return { text: '', at, problem: `${quote(caption)} stands for several values: ${rivals.join(', ')}` };
  }
  // A link drops its count when there is nothing to count.
  if (type === ValueType.NUMBER && usable.length > 0 && usable.some(isBadge)) return { text: '0', at };
  const [other] = usable.flatMap((place) => place.values);
  if (!other && usable.some((place) => headsList(screen, place.caption.at)))
    return { text: '', at, problem: `${quote(caption)} heads a list, and no single value` };
  if (!other && usable.length > 0) return { text: '', at };
  const why = other ? `is followed by ${shownAs(other.text)}` : 'is only the header of a column';
  return { text: '', at, problem: `${quote(caption)} ${why}` };
}
