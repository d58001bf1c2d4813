// How a screen writes numbers and dates. What it shows counts for more than the locale that it claims.
import type { Screen } from '@qa-agent/proto';
import type { Ask } from '../doubts.ts';
import { perScreen } from '../tree.ts';
import { type DateStyle, numericDate } from './dates.ts';
import { type DecimalMark, figuresIn, markProvedBy, tidy } from './figures.ts';

export interface Style extends DateStyle {
  decimalMark: DecimalMark;
}

function knownLocale(tag: string): string {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag.replace(/_/g, '-'))[0] ?? 'en-US';
  } catch {
    return 'en-US';
  }
}

/** A version such as 1.25 says nothing, so only amounts of money are asked. */
function shownMark(texts: string[]): DecimalMark | undefined {
  const amounts = texts.flatMap((text) =>
    figuresIn(text, '.').flatMap(({ currency, start, end }) => (currency ? text.slice(start, end) : [])),
  );
  const marks = new Set(amounts.flatMap((amount) => markProvedBy(/\d(.*\d)?/.exec(amount)?.[0] ?? '') ?? []));
  return marks.size === 1 ? [...marks][0] : undefined;
}

function showsDayFirst(texts: string[]): boolean | undefined {
  const dates = texts.flatMap((text) => {
    const [, first, , second] = numericDate.exec(text) ?? [];
    return Number(first) > 12 ? true : Number(second) > 12 ? false : [];
  });
  return new Set(dates).size === 1 ? dates[0] : undefined;
}

const textsOf = ({ elements }: Screen): string[] =>
  elements.flatMap(({ text }) => (/\p{Nd}[.,/-]\p{Nd}/u.test(text) ? tidy(text) : []));

export const styleOf: (screen: Screen) => Style = perScreen((screen) => {
  const locale = knownLocale(screen.locale);
  const texts = textsOf(screen);
  const order = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
  const now = new Date();
  return {
    locale,
    decimalMark: shownMark(texts) ?? (new Intl.NumberFormat(locale).format(1.5).includes(',') ? ',' : '.'),
    isDayFirst: showsDayFirst(texts) ?? order.indexOf('day') < order.indexOf('month'),
    nowMs: now.getTime() - now.getTimezoneOffset() * 60_000,
  };
});

/** A number and a date that may be meant in another style, where nothing on the screen shows which. */
const unproved = perScreen((screen): { number?: string; date?: string } => {
  const [texts, { decimalMark, locale }] = [textsOf(screen), styleOf(screen)];
  const numbers = texts.flatMap((text) => text.match(/\d+([.,]\d+)+/g) ?? []);
  const isMarkShown = numbers.some((written) => markProvedBy(written) === decimalMark);
  // This is the locale of any page and target that nobody gave one.
  const dates = /^en(-US)?$/.test(locale) && showsDayFirst(texts) === undefined ? texts : [];
  return {
    // Thousands are far more common than three decimals, so only the latter are doubted.
    number: isMarkShown ? undefined : numbers.find((one) => !markProvedBy(one) && one.includes(decimalMark)),
    date: dates.map((text) => numericDate.exec(text)?.[0]).find(Boolean),
  };
});

/** The style of one reading. Dates that are out of order often look sorted with day and month exchanged. */
export function askStyle(screen: Screen, ask: Ask, isOrder: boolean): Style {
  const [style, { number, date }] = [styleOf(screen), unproved(screen)];
  const isGrouped = number !== undefined && ask({ question: `${number} has decimals or thousands` });
  const isTurned = isOrder && date !== undefined && ask({ question: `${date} begins with its day or its month` });
  const otherMark = style.decimalMark === '.' ? ',' : '.';
  return {
    ...style,
    decimalMark: isGrouped ? otherMark : style.decimalMark,
    isDayFirst: style.isDayFirst !== isTurned,
  };
}
