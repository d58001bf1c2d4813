// Splits normalized text into words.

export interface Word {
  word: string;
  start: number;
  end: number;
}

/** Scripts without spaces, which are read a character at a time. */
export const unspaced =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
const pattern = new RegExp(`[${unspaced}]|(?:(?![${unspaced}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');

export const hasDigit = (text: string): boolean => /\p{N}/u.test(text);

export function wordsOf(normalized: string): Word[] {
  return Array.from(normalized.matchAll(pattern), ({ 0: word, index }) => ({
    word,
    start: index,
    end: index + word.length,
  }));
}

/** "item" and "items", or "entry" and "entries". */
export function sameStem(a: string, b: string): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  const stem = shorter.slice(0, Math.max(3, shorter.length - 1));
  return (
    a === b || (stem.length >= 3 && !hasDigit(longer) && longer.startsWith(stem) && longer.length - shorter.length <= 3)
  );
}
