// Compares two values as texts, numbers or dates.

import { Comparison, ValueType } from '@qa-agent/proto';
import { dayMs } from '@qa-agent/text/time';
import { Unclear } from '../doubts.ts';
import { bareLabel, containsWords, normalize, sameLabel } from '../text.ts';
import { comparePeriods, periodIn } from '../values/dates.ts';
import { secondsOnClock } from '../values/durations.ts';
import { type Figure, isFigure } from '../values/figures.ts';
import type { Style } from '../values/style.ts';
import { figureIn, isBlank, isNumeric, mayBeBlank, shownAs, type Value } from '../values/typed.ts';
import { sameStem, wordsOf } from '../words.ts';

const widestYearlessMs = 270 * dayMs;
const widestZoneMs = dayMs / 2;
const measures =
  /^([mk]?g|lbs?|oz|[mc]?l|[mck]?m|mi|ft|m?s|secs?|mins?|h|hrs?|d|(second|minute|hour|day|week|month|year)s?)$/i;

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
const isAboutWhole = (comparison: Comparison): boolean =>
  [Comparison.EQUALS, Comparison.ONE_OF, Comparison.DIFFERS].includes(comparison);
export const isAboutSize = (comparison: Comparison): boolean =>
  [Comparison.ABOVE, Comparison.BELOW, Comparison.AT_LEAST, Comparison.AT_MOST].includes(comparison);

export function figureOf({ text, figure }: Value, type: ValueType, style: Style): Figure {
  const found = figure ?? figureIn(text, type, style);
  if (!found) throw new Unclear(`${shownAs(text)} is not one ${type === ValueType.MONEY ? 'amount' : 'number'}`);
  if (!figure && found.amount > 0 && (found.isPercent || found.currency) && /[▼▾▽↓⬇]/u.test(text))
    throw new Unclear(`the arrow in ${shownAs(text)} may be a minus`);
  return found;
}

/** What most of the values look like. Where they are put in order, a figure may have words beside it. */
export function typeAmong(values: Value[], isOrdered: boolean, style: Style): ValueType {
  const most = (test: (value: Value) => unknown): boolean => values.filter(test).length * 2 > values.length;
  const isDate = ({ text, figure }: Value): unknown => !figure && !isFigure(text) && periodIn(text, style);
  if (most(isDate) && (isOrdered || values.every(({ text }) => text.split(/\s/).length <= 6))) return ValueType.DATE;
  if (values.some(({ figure }) => figure)) return ValueType.NUMBER;
  const isCounted = ({ text }: Value): boolean =>
    isFigure(text) ||
    (isOrdered && /^\P{L}*\d/u.test(text) && isFigure(text, 3)) ||
    (isOrdered && /^\p{Sc}/u.test(text) && figureIn(text, ValueType.MONEY, style) !== undefined);
  return most(isCounted) ? ValueType.NUMBER : ValueType.TEXT;
}

/** Figures in different currencies or measures can be neither compared nor added. A bare "$" may be any dollar. */
export function requireOneUnit(figures: Figure[]): void {
  const currencies = [...new Set(figures.flatMap(({ currency }) => currency || []))];
  const [own, other] = currencies.filter(
    (one) => !/^\p{Sc}$/u.test(one) || !currencies.some((full) => full !== one && full.endsWith(one)),
  );
  if (other) throw new Unclear(`one amount is in ${own}, and one in ${other}`);
  const [unit = '', ...units] = figures.flatMap((one) => (measures.test(one.unit) ? one.unit.toLowerCase() : []));
  const odd = units.find((one) => one !== unit && !sameStem(unit, one));
  if (odd) throw new Unclear(`one value is in ${unit}, and one in ${odd}`);
}

/** The numbers of one column can be set against each other, or against one bound, only if the same word follows each. */
export function requireOneWord(cells: Value[], type: ValueType, style: Style): void {
  const read = cells.flatMap(({ text, figure }) => {
    const own = figure || isBlank(text) ? undefined : figureIn(text, type, style);
    // Nothing is nothing in any unit.
    return own?.amount ? { text, word: own.isPercent ? '%' : own.unit.toLowerCase() } : [];
  });
  const [first] = read;
  const odd = first && read.find(({ word }) => word !== first.word && !(word && sameStem(word, first.word)));
  if (first && odd) throw new Unclear(`${shownAs(first.text)} and ${shownAs(odd.text)} may be in different units`);
}

/** "99+" and "1.2k" each stand for many numbers, which may lie on both sides of the other value. */
function requireExact(a: Value, b: Value, holds: boolean, { comparison, type, style }: Terms): void {
  const [own, other] = [figureOf(a, type, style), figureOf(b, type, style)];
  const isCapped = ({ text }: Value): boolean => /\d\+$/.test(text);
  const gap = other.amount - own.amount;
  const isSettled = gap === 0 && [Comparison.AT_LEAST, Comparison.BELOW].includes(comparison);
  if (isCapped(a) && !isCapped(b) && gap >= 0 && !isSettled)
    throw new Unclear(`${shownAs(a.text)} may be any larger number`);
  if (!holds && gap !== 0 && !own.step !== !other.step && Math.abs(gap) < (own.step ?? other.step ?? 0))
    throw new Unclear(`${shownAs((own.step ? a : b).text)} is rounded too far to tell`);
}

/** "Tags: a · b" is read as "a", which is not thereby known to lack "b". */
export function requireNoMore({ text, longer = [] }: Value, sought: string, comparison: Comparison): void {
  const wordsIn = (all: string): string =>
    wordsOf(normalize(all))
      .map(({ word }) => word)
      .join(' ');
  const has = textTests[comparison === Comparison.LACKS ? Comparison.HAS : comparison];
  const fits = (all: string): boolean =>
    has?.(all, sought) ?? (isAboutWhole(comparison) && wordsIn(all) === wordsIn(sought));
  const more = fits(text) ? undefined : longer.find(fits);
  if (more) throw new Unclear(`${shownAs(text)} may go on, as ${shownAs(more)}`);
}

/** A cell that says "Overdue" beside a link, or in an icon's name, is not known to be other than "Overdue". */
export function requireNoPart({ text, pictures = [] }: Value, sought: string, comparison: Comparison): void {
  const isWhole = isAboutWhole(comparison);
  const isWithin = [Comparison.HAS, Comparison.LACKS, Comparison.CONTAINS].includes(comparison);
  const parts = text.split(isFigure(sought) ? '\t' : /\t|\s(?=[\d(·–—-])|[,;:]\s/);
  if (isWhole && parts.length > 1 && parts.some((part) => sameLabel(part, sought)))
    throw new Unclear(`${shownAs(text)} has ${shownAs(sought)} among other things; say "has" to look for that`);
  const fits = (name: string): boolean => (isWhole ? sameLabel(name, sought) : isWithin && containsWords(name, sought));
  const picture = pictures.find((name) => !containsWords(text, name) && fits(name));
  if (picture && !containsWords(text, sought))
    throw new Unclear(`beside ${shownAs(text)} is a picture of ${shownAs(picture)}`);
}

function orderOfFigures(a: Figure, b: Figure, isRounded: boolean): number {
  requireOneUnit([a, b]);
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
  const [isTime, isOtherTime] = [own, other].map(({ from, to }) => from >= 0 && to <= dayMs && to - from < dayMs);
  if (isTime !== isOtherTime) throw new Unclear(`${shownAs((isTime ? a : b).text)} does not say on which day`);
  if (own.isYearless && other.isYearless && Math.abs(own.from - other.from) > widestYearlessMs)
    throw new Unclear(`a new year may begin between ${shownAs(a.text)} and ${shownAs(b.text)}`);
  const order = comparePeriods(own, other);
  // A time of day has its hours padded where it has seconds, and a length of time does not.
  const mayBeLength = [a, b].some(({ text }) => /^\d:\d\d:\d\d$/.test(text));
  const gap = (secondsOnClock(a.text) ?? Number.NaN) - (secondsOnClock(b.text) ?? Number.NaN);
  if (mayBeLength && gap * order < 0)
    throw new Unclear(`${shownAs(a.text)} and ${shownAs(b.text)} may be times of day, or lengths of time`);
  return order;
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
  if ([Comparison.BLANK, Comparison.PRESENT].includes(comparison) && mayBeBlank(a.text))
    throw new Unclear(`${shownAs(a.text)} may be a value, or say that there is none`);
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
  const holds = holdsAt(style.nowMs);
  if (isNumeric(read)) requireExact(a, b, holds, { comparison, type: read, style });
  if (holds) return true;
  if (read !== ValueType.DATE) return false;
  const relative = [a, b].filter(({ text }) => periodIn(text, style)?.agoMs !== undefined);
  if (relative.length === 2 && !b.isLiteral)
    throw new Unclear('times that are told by how long ago they were change by themselves');
  if (relative.length === 1 && [-widestZoneMs, widestZoneMs].some((shiftMs) => holdsAt(style.nowMs + shiftMs)))
    throw new Unclear(`${shownAs(a.text)} may fit ${shownAs(b.text)} in the app's time zone`);
  return false;
}
