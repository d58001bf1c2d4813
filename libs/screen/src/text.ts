import { wholeWords } from '@qa-agent/template';

// Direction marks, soft hyphens, zero-width spaces and emoji presentation selectors.
const unseen = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|\ufe0e|\ufe0f/g;
const decoration = /[\s:*.…›»‹«→←▾▼▸▶✓✔•·\p{Extended_Pictographic}]/u;

/** Text as a person would type it, in lower case because CSS can change the case that is drawn. */
export function normalize(text: string): string {
  return text
    .normalize('NFKC')
    .replace(unseen, '')
    .replace(/[‘’‚ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** A label without the colon, asterisk, arrow or emoji around it. */
export function bareLabel(text: string): string {
  const normalized = normalize(text);
  if (/^\w(.*\w)?$/.test(normalized)) return normalized;
  const characters = [...normalized];
  const start = characters.findIndex((character) => !decoration.test(character));
  const end = characters.findLastIndex((character) => !decoration.test(character));
  return characters.slice(Math.max(start, 0), start < 0 ? undefined : end + 1).join('');
}

export function sameLabel(a: string, b: string): boolean {
  return bareLabel(a) === bareLabel(b);
}

/** Returns a test for whether normalized text holds `words`. */
export function wordFinder(words: string): (normalized: string) => boolean {
  const needle = normalize(words);
  // Compiling it costs more than most searches do.
  let pattern: RegExp | undefined;
  return (normalized) => {
    if (needle === '' || !normalized.includes(needle)) return false;
    if (normalized === needle) return true;
    pattern ??= new RegExp(wholeWords(needle), 'u');
    return pattern.test(normalized);
  };
}

export function containsWords(text: string, words: string): boolean {
  return wordFinder(words)(normalize(text));
}

export function quote(text: string, longest = 80): string {
  const characters = [...text.slice(0, longest * 2 + 2)];
  return JSON.stringify(characters.length > longest ? `${characters.slice(0, longest).join('')}…` : text);
}
