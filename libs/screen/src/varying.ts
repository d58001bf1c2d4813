// Masks what differs between two runs of a healthy app: numbers, ids, dates and times.
import { normalize } from './text.ts';

const mask = '#';
const languages = 'en de fr es it pt nl sv da nb fi pl cs ru uk tr el he ar hi th vi id ja ko zh'.split(' ');
const units = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'] as const;
// One for each plural form that these languages have.
const amounts = [0, 1, 2, 3, 5, 11, 21, 100];
const longestPhrase = 5;

// Scripts without spaces are read a character at a time. A number takes its sign, and an id its letters.
const unspaced = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
const token = new RegExp(`[${unspaced}]|(?:(?![${unspaced}])[\\p{L}\\p{M}\\p{N}])+|[^]`, 'gu');
const isWord = (part: string): boolean => /^[\p{L}\p{M}\p{N}#]/u.test(part);

const partsOf = (normalized: string): string[] =>
  (normalized.match(token) ?? []).map((part) => (/\p{N}/u.test(part) ? mask : part));

interface Calendar {
  /** "yesterday", "# minutes ago", "monday": a date wherever they stand. */
  phrases: Set<string>;
  /** "may", "sun", "pm": ordinary words too, so a date only beside a number. */
  names: Set<string>;
}

function readCalendar(): Calendar {
  const calendar: Calendar = { phrases: new Set(), names: new Set(['utc', 'gmt']) };
  const add = (set: Set<string>, text: string): void => {
    const words = partsOf(normalize(text)).filter(isWord);
    if (words.some((word) => word !== mask)) set.add(words.join(' '));
  };
  for (const language of languages) {
    for (const style of ['long', 'short'] as const) {
      for (const numeric of ['auto', 'always'] as const) {
        const relative = new Intl.RelativeTimeFormat(language, { style, numeric });
        for (const unit of units)
          for (const amount of amounts)
            for (const sign of [-1, 1]) add(calendar.phrases, relative.format(sign * amount, unit));
      }
      const date = new Intl.DateTimeFormat(language, { weekday: style, month: style, day: 'numeric', timeZone: 'UTC' });
      for (let month = 0; month < 12; month++) {
        for (const { type, value } of date.formatToParts(Date.UTC(2001, month, 1))) {
          if (type === 'month' || type === 'weekday')
            add(type === 'weekday' && style === 'long' ? calendar.phrases : calendar.names, value);
        }
      }
    }
  }
  for (const name of ['am', 'pm']) calendar.names.add(name);
  return calendar;
}

let calendar: Calendar | undefined;

/** The text in normal form, with each number, id, date and time as one `#`. */
export function maskVarying(text: string): string {
  calendar ??= readCalendar();
  const { phrases, names } = calendar;
  const parts = partsOf(normalize(text));
  const places = parts.flatMap((part, at) => (isWord(part) ? [at] : []));
  const words = places.map((at) => parts[at] ?? '');
  const hide = (first: number, last: number): void => {
    parts.fill(mask, places[first], (places[last] ?? 0) + 1);
  };
  for (let at = 0; at < words.length; at++) {
    for (let length = Math.min(longestPhrase, words.length - at); length > 0; length--) {
      if (!phrases.has(words.slice(at, at + length).join(' '))) continue;
      hide(at, at + length - 1);
      at += length - 1;
      break;
    }
  }
  const isMasked = (at: number): boolean => parts[places[at] ?? -1] === mask;
  for (const order of [[...words.keys()], [...words.keys()].reverse()])
    for (const at of order) if (names.has(words[at] ?? '') && (isMasked(at - 1) || isMasked(at + 1))) hide(at, at);
  return parts.join('').replace(/#(?:[\s.,:/'-]*#)+/g, mask);
}
