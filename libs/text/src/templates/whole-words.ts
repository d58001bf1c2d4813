// These scripts put no spaces between words, so a match inside a run of them cannot be refused.
const unspaced =
  '\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{scx=Hangul}\\p{scx=Thai}\\p{scx=Lao}\\p{scx=Khmer}\\p{scx=Myanmar}';
const wordCharacter = `(?![${unspaced}])[\\p{L}\\p{N}\\p{M}]`;
const startsWithWord = new RegExp(`^${wordCharacter}`, 'u');
const endsWithWord = new RegExp(`${wordCharacter}$`, 'u');

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** The source of a `u` regular expression that finds `text` as whole words: "3 jobs" is not in "13 jobs" or "1,003 jobs". */
export function wholeWords(text: string): string {
  const before = [startsWithWord.test(text) && `(?<!${wordCharacter})`, /^\d/.test(text) && '(?<!\\d[.,])'];
  const after = [endsWithWord.test(text) && `(?!${wordCharacter})`, /\d$/.test(text) && '(?![.,]\\d)'];
  return [...before, escapeRegExp(text), ...after].filter(Boolean).join('');
}

// Compiling `wordCharacter` takes milliseconds, so a search for words compiles only the words, and tests their edges with these.
const followsWord = new RegExp(`(?<=${wordCharacter})`, 'uy');
const precedesWord = new RegExp(wordCharacter, 'uy');
const followsNumber = /(?<=\d[.,])/y;
const precedesNumber = /[.,]\d/y;

/** A search for each place where `wholeWords(words)` would match, overlapping ones too. */
export function wholeWordsFinder(words: string, letterCase: 'exact' | 'any' = 'exact'): (text: string) => number[] {
  const pattern = new RegExp(`(?=${escapeRegExp(words)})`, letterCase === 'any' ? 'giu' : 'gu');
  const before = [startsWithWord.test(words) && followsWord, /^\d/.test(words) && followsNumber];
  const after = [endsWithWord.test(words) && precedesWord, /\d$/.test(words) && precedesNumber];
  return (text) => {
    const isCrossed = (edges: (RegExp | false)[], lastIndex: number): boolean =>
      edges.some((edge) => edge && Object.assign(edge, { lastIndex }).test(text));
    const starts = Array.from(text.matchAll(pattern), ({ index }) => index);
    return starts.filter((start) => !isCrossed(before, start) && !isCrossed(after, start + words.length));
  };
}
