// The words around a match, by which "Not paid" is told from the "Paid" that a check once passed on.
import { bareLabel, normalize, wordLocator } from './text.ts';
import { varyingAmong } from './varying.ts';
import { hasDigit, sameStem, type Word, wordsOf } from './words.ts';

// More is kept than is compared, so that a longer date or a lost word moves nothing new into view.
const wordsKept = 16;
const wordsCompared = 8;
// "2 new messages"
const wordsCounted = 3;

/** The positions of the words from `reach` before the match to `reach` after it. */
function around(normalized: string, words: Word[], sought: string, reach: number): [number, number] {
  const start = Math.max(wordLocator(sought)(normalized), 0);
  const end = start + normalize(sought).length;
  const before = words.filter((word) => word.end <= start).length;
  const through = words.filter((word) => word.start < end).length;
  return [Math.max(before - reach, 0), Math.min(through + reach, words.length)];
}

/** The text that holds `sought`, cut if it is long. */
export function wordingOf(normalized: string, sought: string): string {
  const words = wordsOf(normalized);
  const [first, end] = around(normalized, words, sought, wordsKept);
  return normalized.slice(first > 0 ? words[first]?.start : 0, end < words.length ? words[end - 1]?.end : undefined);
}

/** Equal for texts that differ only in numbers, dates and punctuation. */
export function gistOf(normalized: string): string {
  const words = wordsOf(normalized);
  const varies = varyingAmong(normalized, words);
  return words.flatMap(({ word }, at) => (varies[at] ? [] : word)).join(' ');
}

/** Letters that spell nothing, as in a booking reference. Capitals alone would not tell one from "DECLINED". */
function isCode(word: string): boolean {
  if (!/^[a-z]{5,12}$/.test(word)) return false;
  const sounds = word.replace(/t?sch|[cs]z|t?ch|ck|ght|[gpst]h|ng|(.)\1/g, (_, doubled) => doubled ?? 'c');
  return /[^aeiouy]{4}|q[^u]|[jv][^aeiouylrns]|[^aeiouyn]x|^[^aeiouy]+$/.test(sounds);
}

/** Whether the word is a code, and stands where `old` has some word between the same neighbours. */
function replacesCode(normalized: string, words: Word[], at: number, old: Word[]): boolean {
  const { word = '', start = 0 } = words[at] ?? {};
  const isBeside = (place: number, side: number): boolean => old[place + side]?.word === words[at + side]?.word;
  const isNumbered = normalized[start - 1] === '#';
  return old.some(
    (was, place) => isBeside(place, -1) && isBeside(place, 1) && (isCode(word) || (isNumbered && isCode(was.word))),
  );
}

/** Whether a text that holds `sought` has no word that one of the `known` texts lacks, but for numbers, codes and dates. */
export function isWordedAs(normalized: string, sought: string, known: string[], locale: string): boolean {
  if (known.includes(normalized) || bareLabel(normalized) === bareLabel(sought)) return true;
  const words = wordsOf(normalized);
  const [first, end] = around(normalized, words, sought, wordsCompared);
  const addsNoWord = (text: string, varies: boolean[]): boolean => {
    const old = wordsOf(text);
    const left = old.map(({ word }) => word);
    return words.slice(first, end).every(({ word }, offset) => {
      const at = first + offset;
      if (varies[at] || hasDigit(word)) return true;
      const isCounted = words.slice(Math.max(at - wordsCounted, 0), at).some((before) => hasDigit(before.word));
      const same = left.includes(word) ? left.indexOf(word) : left.findIndex((old) => isCounted && sameStem(old, word));
      return same >= 0 ? left.splice(same, 1).length > 0 : replacesCode(normalized, words, at, old);
    });
  };
  const texts = [...known, normalize(sought)];
  // Most texts fit without a look at the calendar.
  if (texts.some((text) => addsNoWord(text, []))) return true;
  const varies = varyingAmong(normalized, words, locale);
  return texts.some((text) => addsNoWord(text, varies));
}
