// Finds what differs between two runs of a healthy app: numbers, ids, dates and times.
import { type Calendar, calendarsFor } from './calendar.ts';
import { normalize } from './text.ts';
import { hasDigit, type Word, wordsOf } from './words.ts';

const longestPhrase = 6;

/** For each word, whether it is a number, an id, or part of a date or time. */
export function varyingAmong(words: Word[], locale = ''): boolean[] {
  const varies = words.map(({ word }) => hasDigit(word));
  const keys = words.map(({ word }, at) => (varies[at] ? '#' : word));
  const calendars = calendarsFor(keys.join(''), locale);
  const isIn = (list: keyof Calendar, key: string): boolean => calendars.some((calendar) => calendar[list].has(key));
  for (let at = 0; at < keys.length; at++) {
    for (let end = Math.min(at + longestPhrase, keys.length); end > at; end--) {
      if (!isIn('phrases', keys.slice(at, end).join(' '))) continue;
      varies.fill(true, at, end);
      break;
    }
  }
  for (const at of [...keys.keys(), ...[...keys.keys()].reverse()])
    if ((varies[at - 1] || varies[at + 1]) && isIn('names', keys[at] ?? '')) varies[at] = true;
  return varies;
}

/** The text in normal form, with each number, id, date and time as one `#`. */
export function maskVarying(text: string): string {
  const normalized = normalize(text);
  const words = wordsOf(normalized);
  const varies = varyingAmong(words);
  const parts = words.map(
    ({ word, start }, at) => normalized.slice(words[at - 1]?.end ?? 0, start) + (varies[at] ? '#' : word),
  );
  return (parts.join('') + normalized.slice(words.at(-1)?.end ?? 0)).replace(/#(?:[\s.,:/'-]*#)+/g, '#');
}
