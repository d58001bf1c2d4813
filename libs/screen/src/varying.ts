// Finds what differs between two runs of a healthy app: numbers, ids, dates and times.
import { type Calendar, calendarsFor, englishCalendar, ownCalendars } from './calendar.ts';
import { normalize } from './text.ts';
import { hasDigit, type Word, wordsOf } from './words.ts';

type Kind = 'number' | 'phrase' | 'name' | undefined;

const longestPhrase = 6;
// What a browser writes for a language that it has no data for. Without its sign, "5 m" may be a length.
const bareSpan = /(?<![\p{L}\p{N}])[-+−]\d+\s(?:s|min|h|d|w|m|y)(?![\p{L}\p{N}/])/gu;
const inDigits = /\p{Nd}[./-] ?\p{Nd}+[./-] ?\p{Nd}|\p{Nd}:\p{Nd}{2}/u;

function kindsOf(text: string, words: Word[], locale: string, others: Calendar[]): Kind[] {
  const kinds = words.map(({ word }): Kind => (hasDigit(word) ? 'number' : undefined));
  const keys = words.map(({ word }, at) => (kinds[at] ? '#' : word));
  const own = ownCalendars(locale);
  const calendars = [...others, ...own];
  const isIn = (list: keyof Calendar, key: string): boolean => calendars.some((calendar) => calendar[list].has(key));
  for (let at = 0; at < keys.length; at++) {
    for (let end = Math.min(at + longestPhrase, keys.length); end > at; end--) {
      const phrase = keys.slice(at, end);
      if (phrase.every((key) => key === '#') || !isIn('phrases', phrase.join(' '))) continue;
      kinds.fill('phrase', at, end);
      break;
    }
  }
  const spanEnds = new Set(
    own.length > 0 ? Array.from(text.matchAll(bareSpan), (one) => one.index + one[0].length) : [],
  );
  for (const [at, { end }] of words.entries()) if (spanEnds.has(end)) kinds.fill('phrase', at - 1, at + 1);
  for (const at of [...keys.keys(), ...[...keys.keys()].reverse()])
    if ((kinds[at - 1] || kinds[at + 1]) && isIn('names', keys[at] ?? '')) kinds[at] ??= 'name';
  return kinds;
}

/** For each word, whether it is a number, an id, or part of a date or time. */
export function varyingAmong(normalized: string, words: Word[], locale = ''): boolean[] {
  const letters = words.flatMap(({ word }) => (hasDigit(word) ? [] : word)).join('');
  return kindsOf(normalized, words, locale, calendarsFor(letters)).map(Boolean);
}

/** The dates and times in a text, as they are written there: in the locale's language, or left in English. */
export function timesIn(text: string, locale: string): { at: number; value: string }[] {
  const words = wordsOf(text).map((one) => ({ ...one, word: normalize(one.word) }));
  const kinds = kindsOf(text, words, locale, [englishCalendar()]);
  const times: { at: number; value: string }[] = [];
  for (let first = 0, end = 0; first < words.length; first = end + 1) {
    for (end = first; kinds[end]; ) end++;
    if (end === first) continue;
    const [run, start] = [kinds.slice(first, end), words[first]?.start ?? 0];
    const at = /(^|\s)[-+−]$/.test(text.slice(Math.max(start - 2, 0), start)) ? start - 1 : start;
    const value = text.slice(at, words[end - 1]?.end);
    const isDate = run.includes('name') && run.filter((kind) => kind === 'number').length > 1;
    if (run.includes('phrase') || isDate || inDigits.test(value)) times.push({ at, value });
  }
  return times;
}

/** The text in normal form, with each number, id, date and time as one `#`. */
export function maskVarying(text: string): string {
  const normalized = normalize(text);
  const words = wordsOf(normalized);
  const varies = varyingAmong(normalized, words);
  const parts = words.map(
    ({ word, start }, at) => normalized.slice(words[at - 1]?.end ?? 0, start) + (varies[at] ? '#' : word),
  );
  return (parts.join('') + normalized.slice(words.at(-1)?.end ?? 0)).replace(/#(?:[\s.,:/'-]*#)+/g, '#');
}
