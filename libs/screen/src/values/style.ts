// How a screen writes numbers and dates. What it shows counts for more than the locale that it claims.
import type { Screen } from '@qa-agent/proto';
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

export const styleOf: (screen: Screen) => Style = perScreen((screen) => {
  const locale = knownLocale(screen.locale);
  const texts = screen.elements.flatMap(({ text }) => (/\p{Nd}[.,/-]\p{Nd}/u.test(text) ? tidy(text) : []));
  const order = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
  const now = new Date();
  return {
    locale,
    decimalMark: shownMark(texts) ?? (new Intl.NumberFormat(locale).format(1.5).includes(',') ? ',' : '.'),
    isDayFirst: showsDayFirst(texts) ?? order.indexOf('day') < order.indexOf('month'),
    nowMs: now.getTime() - now.getTimezoneOffset() * 60_000,
  };
});
