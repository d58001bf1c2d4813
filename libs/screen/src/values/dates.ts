// Reads dates and times, written out or as "3 minutes ago", in English and in the page's language.
import { dayMs, hourMs, minuteMs } from '@qa-agent/text/time';
import { hasDigit, wordsOf } from '../words.ts';
import { tidy } from './figures.ts';

/** In milliseconds, by the clock on the wall. A day is as long as it lasts, so any time in it equals it. */
export interface Period {
  from: number;
  to: number;
  /** Set where it is told by how long ago it was. */
  agoMs?: number;
  /** It is taken to be in this year. */
  isYearless?: boolean;
}

export interface DateStyle {
  locale: string;
  isDayFirst: boolean;
  nowMs: number;
}

interface Vocabulary {
  months: Map<string, number>;
  /** By their words, with `#` for a number. */
  phrases: Map<string, { unitMs: number; amount: number }>;
}

const unitsMs = {
  second: 1000,
  minute: minuteMs,
  hour: hourMs,
  day: dayMs,
  week: 7 * dayMs,
  month: 30.44 * dayMs,
  year: 365.25 * dayMs,
};
const longestText = 200;
const longestPhrase = 5;
export const numericDate = /(?<![\d.])(\d{1,2})([/.-])(\d{1,2})\2(\d{4}|(?<=\/)\d{2})(?!\d|\.\d)/;
const yearFirst = /(?<!\d)(\d{4})(?:[/.-]|[年년] ?)(\d{1,2})(?:[/.-]|[月월] ?)(\d{1,2})(?!\d)/;
const clock = /(?<![\d:])(\d{1,2})(?::(\d\d)(?::(\d\d))?(?: ?([ap])\.?m\b)?| ?([ap])\.?m\b)|\b(noon|midnight)\b/;

const keysOf = (text: string): string[] => wordsOf(text).map(({ word }) => (hasDigit(word) ? '#' : word));
const lowered = (text: string): string => tidy(text).toLowerCase();
const vocabularies = new Map<string, Vocabulary>();

function vocabularyOf(locale: string): Vocabulary {
  const known = vocabularies.get(locale);
  if (known) return known;
  const { months, phrases }: Vocabulary = { months: new Map([['sept', 8]]), phrases: new Map() };
  for (const language of ['en', locale]) {
    for (const style of ['short', 'long'] as const) {
      for (const day of [undefined, 'numeric'] as const) {
        const format = new Intl.DateTimeFormat(language, { month: style, day, timeZone: 'UTC', calendar: 'gregory' });
        for (let month = 0; month < 12; month++) {
          const name = format.formatToParts(Date.UTC(2001, month, 1)).find(({ type }) => type === 'month')?.value;
          if (name && !hasDigit(name)) months.set(keysOf(lowered(name)).join(' '), month);
        }
      }
      for (const numeric of ['always', 'auto'] as const) {
        const format = new Intl.RelativeTimeFormat(language, { style, numeric });
        for (const [unit, unitMs] of Object.entries(unitsMs))
          for (const amount of [-21, -5, -3, -2, -1, 0, 1, 2, 3, 5]) {
            const phrase = keysOf(lowered(format.format(amount, unit as Intl.RelativeTimeFormatUnit))).join(' ');
            if (amount !== 0 || !phrase.includes('#')) phrases.set(phrase, { unitMs, amount });
          }
      }
    }
  }
  for (const [unit, unitMs] of Object.entries(unitsMs))
    for (const span of [`a ${unit}`, `an ${unit}`, `a few ${unit}s`])
      phrases.set(`${span} ago`, { unitMs, amount: -1 }).set(`in ${span}`, { unitMs, amount: 1 });
  vocabularies.set(locale, { months, phrases });
  return { months, phrases };
}

function dayOf(year: number, month: number, day: number): Period | undefined {
  const from = Date.UTC(year, month, day);
  return new Date(from).getUTCMonth() === month ? { from, to: from + dayMs } : undefined;
}

function namedDay(text: string, { locale, nowMs }: DateStyle): Period | undefined {
  const { months } = vocabularyOf(locale);
  const words = wordsOf(text)
    .map(({ word }) => word.replace(/^(\d{1,2})(st|nd|rd|th|er|º)$/, '$1'))
    .filter((word) => word !== 'de' && word !== 'of');
  // In some languages a weekday is cut short like a month, and comes first.
  for (const [at, word] of [...words.entries()].reverse()) {
    const month = months.get(word);
    if (month === undefined) continue;
    const [before = '', next = '', afterNext = ''] = [words[at - 1], words[at + 1], words[at + 2]];
    const isDay = (part: string): boolean => /^\d{1,2}$/.test(part);
    const isYear = (part: string): boolean => /^\d{4}$/.test(part);
    const isDayBefore = isDay(before) && !(isDay(next) && isYear(afterNext));
    const [day, year] = isDayBefore ? [before, next] : [next, afterNext];
    if (isDay(day) && isYear(year)) return dayOf(Number(year), month, Number(day));
    if (isDay(day)) {
      const period = dayOf(new Date(nowMs).getUTCFullYear(), month, Number(day));
      return period && { ...period, isYearless: true };
    }
    if (isYear(next)) return { from: Date.UTC(Number(next), month), to: Date.UTC(Number(next), month + 1) };
  }
  return undefined;
}

function writtenDay(text: string, style: DateStyle): Period | undefined {
  const [, year, month, day] = yearFirst.exec(text) ?? [];
  if (year) return dayOf(Number(year), Number(month) - 1, Number(day));
  const [, first, mark, second, last] = numericDate.exec(text) ?? [];
  if (!last) return namedDay(text.replace(clock, ' '), style);
  const isDayFirst = Number(first) > 12 || (Number(second) <= 12 && (mark === '.' || style.isDayFirst));
  const [d, m] = isDayFirst ? [first, second] : [second, first];
  return dayOf(Number(last) + (last.length === 2 ? 2000 : 0), Number(m) - 1, Number(d));
}

function relative(text: string, { locale, nowMs }: DateStyle): Period | undefined {
  const { phrases } = vocabularyOf(locale);
  const [words, keys] = [wordsOf(text), keysOf(text)];
  for (let length = longestPhrase; length > 0; length--) {
    for (let at = 0; at + length <= keys.length; at++) {
      const own = keys.slice(at, at + length);
      const phrase = phrases.get(own.join(' '));
      // "Buy now" tells no time.
      if (!phrase || (own.join() === 'now' && !/^(just |right )?now$/.test(text))) continue;
      const counted = own.includes('#') ? Number(words[at + own.indexOf('#')]?.word) : undefined;
      const agoMs = -(counted === undefined ? phrase.amount : counted * Math.sign(phrase.amount)) * phrase.unitMs;
      if (Number.isNaN(agoMs)) continue;
      const from = Math.floor((nowMs - agoMs) / dayMs) * dayMs;
      if (counted === undefined && phrase.unitMs === dayMs) return { from, to: from + dayMs, agoMs };
      return { from: nowMs - agoMs - phrase.unitMs, to: nowMs - agoMs + phrase.unitMs, agoMs };
    }
  }
  return undefined;
}

export function periodIn(written: string, style: DateStyle): Period | undefined {
  if (written.length > longestText) return undefined;
  const text = lowered(written).replace(/\t/g, ' ');
  const day = writtenDay(text, style) ?? relative(text, style);
  const [time, hours, minutes = 0, seconds, half, onlyHalf, name] = clock.exec(text) ?? [];
  if (!time || (name && !day) || (day && day.to - day.from !== dayMs)) return day;
  const twelve = half ?? onlyHalf;
  const hour = name
    ? Number(name === 'noon') * 12
    : twelve
      ? (Number(hours) % 12) + Number(twelve === 'p') * 12
      : hours;
  const from = (day?.from ?? 0) + Number(hour) * hourMs + Number(minutes) * minuteMs + Number(seconds ?? 0) * 1000;
  return { from, to: from + (seconds ? 1000 : minuteMs), ...(day?.isYearless && { isYearless: true }) };
}

/** Negative if `a` is earlier, and 0 if they meet. */
export function comparePeriods(a: Period, b: Period): number {
  const isDay = ({ from, to }: Period): boolean => to - from === dayMs;
  if (a.agoMs !== undefined && b.agoMs !== undefined && !isDay(a) && !isDay(b)) return b.agoMs - a.agoMs;
  return a.to <= b.from ? -1 : Number(b.to <= a.from);
}
