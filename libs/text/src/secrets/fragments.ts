// Finds declared secrets that an app has regrouped, cut short or wrapped in base64.
import { looksGenerated } from './credential-names.ts';
import type { Span } from './spans.ts';

export interface Sighted extends Span {
  name: string;
  isWhole: boolean;
}

/** A secret with its separators taken out, in lower case. */
interface Form {
  name: string;
  letters: string;
  /** How many of the first N letters would not stand on a page by chance. */
  telling: number[];
  /** Whether all of it counts, however it is grouped. */
  mayRegroup: boolean;
  /** From this length, a fragment counts even if it is made of ordinary words. */
  nearlyAll: number;
}

const separators = /[\s_·\u00ad\u200b-\u2015-]/g;
const gram = 6;
const shortestFragment = 8;
const longFragment = 12;
const shortestOfWords = 16;
const mostPlacesOfGram = 8;
const email = /^[^\s@]+@[^\s@/:]+\.[a-z]+$/i;
// The app's own address is often part of a secret one.
const publicParts = /^[a-z][a-z\d+.-]*:\/\/(?:[^\s/?#@]+(?=[/?#]|$))?|@[\w.:-]+|\b\d{4}-\d\d-\d\d\b/gi;
const words = /\p{Lu}?\p{Ll}{3,}|\p{Lu}{4,}(?!\p{Ll})|\p{Lo}+/gu;
const unspeakable = /^[b-df-hj-np-tv-xz]+$|[b-df-hj-np-tv-xz]{5}|q[^u]/i;

// Only this letter grows when it is lowered, which would shift every place after it.
const lowered = (text: string): string => text.replaceAll('İ', 'i').toLowerCase();
const lettersOf = (text: string): string => lowered(text).replace(separators, '');
const nextHash = (hash: number, code: number): number => ((hash << 5) ^ (code & 31)) & 0x3fffffff;
const isAlphanumeric = (character: string | undefined): boolean => /[\p{L}\p{N}]/u.test(character ?? '');

function plainForm(name: string, value: string): Form {
  const letters = lettersOf(value);
  const hide = (text: string): string => text.replace(/[\p{L}\p{N}]/gu, (one) => '.'.repeat(one.length));
  // Addresses of one team differ in a letter or two, and their names are shown everywhere.
  const own = email.test(value) ? hide(value) : value.replace(publicParts, hide);
  const telling = [0];
  const rest = lettersOf(own.replace(words, (word) => (unspeakable.test(word) ? word : hide(word))));
  for (const character of rest.split('')) telling.push((telling.at(-1) ?? 0) + Number(isAlphanumeric(character)));
  const groups = value.split(separators).map(({ length }) => length);
  const isInBlocks = groups.length > 2 && new Set(groups).size === 1;
  return {
    name,
    letters,
    telling,
    // "standard_user" is not the label "Standard user", nor "Summer2024" the heading "Summer 2024".
    mayRegroup:
      (telling.at(-1) ?? 0) >= gram || looksGenerated(value) || isInBlocks || letters.length >= shortestOfWords,
    nearlyAll: own === value ? Math.max(shortestOfWords, letters.length * 0.8) : Number.POSITIVE_INFINITY,
  };
}

/** The characters that the value alone decides, after each of the three lengths of what may precede it. */
function base64Forms(name: string, value: string): Form[] {
  const bytes = Buffer.from(value);
  return [0, 1, 2].flatMap((offset) =>
    (['base64', 'base64url'] as const).map((encoding): Form => {
      const all = Buffer.concat([Buffer.alloc(offset), bytes]).toString(encoding);
      const letters = lettersOf(all.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)));
      return {
        name,
        letters,
        telling: [],
        mayRegroup: true,
        nearlyAll: Math.max(shortestOfWords, letters.length * 0.8),
      };
    }),
  );
}

/** Such as 12345678 or 000000, which a pager, a keypad or a table shows as well. */
function isCounting(letters: string): boolean {
  let breaks = 0;
  for (let at = 1; at < letters.length; at++)
    if (![0, 1].includes(letters.charCodeAt(at) - letters.charCodeAt(at - 1))) breaks++;
  return breaks * 5 < letters.length - 1;
}

function isLongEnough({ letters, telling, nearlyAll }: Form, from: number, length: number): boolean {
  if (length >= nearlyAll) return true;
  const count = (telling[from + length] ?? 0) - (telling[from] ?? 0);
  return count >= (length >= longFragment ? gram : shortestFragment) && !isCounting(letters.slice(from, from + length));
}

/** Where in the text each of its letters is. */
function placesIn(text: string): number[] {
  const places: number[] = [];
  const marked = text.replace(separators, ' ');
  for (let at = 0; at < marked.length; at++) if (marked[at] !== ' ') places.push(at);
  return places;
}

export function createFragmentFinder(secrets: ReadonlyMap<string, string>): (text: string) => Sighted[] {
  const index = new Map<number, { form: Form; from: number }[]>();
  for (const [name, padded] of secrets) {
    const value = padded.trim();
    const forms = value.length < gram ? [] : [plainForm(name, value), ...base64Forms(name, value)];
    for (const form of new Map(forms.map((one) => [one.letters, one])).values()) {
      for (let at = 0, hash = 0; at < form.letters.length; at++) {
        hash = nextHash(hash, form.letters.charCodeAt(at));
        if (at < gram - 1) continue;
        const known = index.get(hash) ?? [];
        if (known.length < mostPlacesOfGram || at === gram - 1) known.push({ form, from: at - gram + 1 });
        index.set(hash, known);
      }
    }
  }

  return (text) => {
    if (index.size === 0 || text.length < gram) return [];
    const letters = lettersOf(text);
    const found: Sighted[] = [];
    let places: number[] | undefined;
    for (let at = 0, hash = 0; at < letters.length; at++) {
      hash = nextHash(hash, letters.charCodeAt(at));
      const candidates = at < gram - 1 ? undefined : index.get(hash);
      if (!candidates) continue;
      const first = at - gram + 1;
      for (const { form, from } of candidates) {
        // A match is followed once, from its beginning.
        if (from > 0 && letters[first - 1] === form.letters[from - 1]) continue;
        let length = 0;
        while (from + length < form.letters.length && letters[first + length] === form.letters[from + length]) length++;
        const isWhole = length === form.letters.length;
        if (isWhole ? !form.mayRegroup : !isLongEnough(form, from, length)) continue;
        places ??= placesIn(text);
        const [start, end] = [places[first] ?? 0, (places[first + length - 1] ?? 0) + 1];
        // "482 913" is a code, and "1482 9130" is not.
        const isInsideMore = isAlphanumeric(text[start - 1]) || isAlphanumeric(text[end]);
        const isShort = isWhole && form.telling.length > 0 && length < longFragment;
        const isByChance = (isShort && isInsideMore) || (end - start >= 2 * length - 1 && isCounting(form.letters));
        if (!isByChance) found.push({ name: form.name, isWhole, start, end });
      }
    }
    return found;
  };
}
