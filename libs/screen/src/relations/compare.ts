// Compares two values as texts, numbers or dates.
import { Comparison, ValueType } from '@qa-agent/proto';
import { bareLabel, containsWords, normalize, sameLabel } from '../text.ts';
import { comparePeriods, periodIn } from '../values/dates.ts';
import { type Figure, isFigure } from '../values/figures.ts';
import type { Style } from '../values/style.ts';
import { figureIn, isBlank, isNumeric, shownAs, type Value } from '../values/typed.ts';

/** Thrown where a screen cannot say whether a relation holds. */
export class Unclear extends Error {}

const widestZoneMs = 12 * 3_600_000;

const orders: Partial<Record<Comparison, (order: number) => boolean>> = {
  [Comparison.EQUALS]: (order) => order === 0,
  [Comparison.ONE_OF]: (order) => order === 0,
  [Comparison.DIFFERS]: (order) => order !== 0,
  [Comparison.ABOVE]: (order) => order > 0,
  [Comparison.BELOW]: (order) => order < 0,
  [Comparison.AT_LEAST]: (order) => order >= 0,
  [Comparison.AT_MOST]: (order) => order <= 0,
};
const textTests: Partial<Record<Comparison, (text: string, sought: string) => boolean>> = {
  [Comparison.HAS]: containsWords,
  [Comparison.LACKS]: (text, sought) => !containsWords(text, sought),
  [Comparison.CONTAINS]: (text, sought) => normalize(text).includes(normalize(sought)),
  [Comparison.STARTS_WITH]: (text, sought) => normalize(text).startsWith(normalize(sought)),
  [Comparison.ENDS_WITH]: (text, sought) => normalize(text).endsWith(normalize(sought)),
};

export const isAboutText = (comparison: Comparison): boolean => comparison in textTests;
export const isAboutSize = (comparison: Comparison): boolean =>
  [Comparison.ABOVE, Comparison.BELOW, Comparison.AT_LEAST, Comparison.AT_MOST].includes(comparison);

export function figureOf({ text, figure }: Value, type: ValueType, style: Style): Figure {
  const found = figure ?? figureIn(text, type, style);
  if (!found) throw new Unclear(`${shownAs(text)} is not one ${type === ValueType.MONEY ? 'amount' : 'number'}`);
  return found;
}

/** What most of the values look like. Where they are put in order, a figure may have words beside it. */
export function typeAmong(values: Value[], isOrdered: boolean, style: Style): ValueType {
  const most = (test: (value: Value) => unknown): boolean => values.filter(test).length * 2 > values.length;
  const isDate = ({ text }: Value): unknown => !isFigure(text) && periodIn(text, style);
  if (most(isDate) && (isOrdered || values.every(({ text }) => text.split(/\s/).length <= 6))) return ValueType.DATE;
  if (values.some(({ figure }) => figure)) return ValueType.NUMBER;
  const isCounted = ({ text }: Value): boolean =>
    isFigure(text) || (isOrdered && /^\P{L}*\d/u.test(text) && isFigure(text, 3));
  return most(isCounted) ? ValueType.NUMBER : ValueType.TEXT;
}

function orderOfFigures(a: Figure, b: Figure, isRounded: boolean): number {
  const [own, other] = [a.currency, b.currency].map((currency) => currency.replace(/^\w+(?=\p{Sc})/u, ''));
  if (own && other && own !== other) throw new Unclear(`one amount is in ${a.currency}, and one in ${b.currency}`);
  // A product is shown rounded to its last digit.
  const slack = (isRounded ? 0.5 * 10 ** -a.decimals : 0) + 1e-12 * Math.max(1e3, Math.abs(a.amount));
  return Math.abs(a.amount - b.amount) <= slack ? 0 : a.amount - b.amount;
}

function orderOfDates(a: Value, b: Value, style: Style): number {
  const [own, other] = [a, b].map(({ text }) => {
    const period = periodIn(text, style);
    if (!period) throw new Unclear(`${shownAs(text)} is not a date`);
    return period;
  });
  if (!own || !other) return 0;
  return comparePeriods(own, other);
}

/** Negative if `a` comes first. */
export function orderOf(a: Value, b: Value, type: ValueType, style: Style, isRounded = false): number {
  if (type === ValueType.DATE) return orderOfDates(a, b, style);
  if (isNumeric(type)) return orderOfFigures(figureOf(a, type, style), figureOf(b, type, style), isRounded);
  if (sameLabel(a.text, b.text)) return 0;
  return bareLabel(a.text).localeCompare(bareLabel(b.text), style.locale, { numeric: true }) || 1;
}

export interface Terms {
  comparison: Comparison;
  type: ValueType;
  style: Style;
  /** The right side is a product or a quotient. */
  isRounded?: boolean;
}

export function compares(a: Value, b: Value | undefined, { comparison, type, style, isRounded }: Terms): boolean {
  if (comparison === Comparison.BLANK) return isBlank(a.text);
  if (comparison === Comparison.PRESENT) {
    if (isBlank(a.text)) return false;
    if (isNumeric(type) || type === ValueType.DATE) orderOf(a, a, type, style);
    return true;
  }
  if (!b) throw new Unclear('there is nothing to compare it with');
  const textTest = textTests[comparison];
  if (textTest && !normalize(b.text)) throw new Unclear('the text to look for is empty');
  if (textTest) return textTest(a.text, b.text);
  if (isBlank(a.text) || isBlank(b.text)) {
    // Two values that have both gone missing are not thereby equal.
    if (isBlank(a.text) && b.isLiteral && sameLabel(a.text, b.text)) return orders[comparison]?.(0) ?? false;
    return comparison === Comparison.DIFFERS && !isBlank(a.text) !== !isBlank(b.text) && !isNumeric(type);
  }
  const isSize = isAboutSize(comparison);
  const mixesFigure = isFigure(b.text) && isFigure(a.text, isSize ? 3 : 1);
  const read = type || (mixesFigure && !periodIn(a.text, style) ? ValueType.NUMBER : typeAmong([a, b], isSize, style));
  if (isSize && !type && read === ValueType.TEXT && [a, b].some(({ text }) => isFigure(text)))
    throw new Unclear(`${shownAs(a.text)} and ${shownAs(b.text)} are not both numbers`);
  const holdsAt = (nowMs: number): boolean =>
    orders[comparison]?.(orderOf(a, b, read, { ...style, nowMs }, isRounded)) ?? false;
  if (holdsAt(style.nowMs)) return true;
  if (read !== ValueType.DATE) return false;
  const relative = [a, b].filter(({ text }) => periodIn(text, style)?.agoMs !== undefined);
  if (relative.length === 2 && !b.isLiteral)
    throw new Unclear('times that are told by how long ago they were change by themselves');
  if (relative.length === 1 && [-widestZoneMs, widestZoneMs].some((shiftMs) => holdsAt(style.nowMs + shiftMs)))
    throw new Unclear(`${shownAs(a.text)} may fit ${shownAs(b.text)} in the app's time zone`);
  return false;
}
