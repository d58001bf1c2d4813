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
