import { wholeWordsFinder } from '@qa-agent/text/templates';
import { cutsNumber } from './numbers.ts';

// Direction marks, soft hyphens, zero-width spaces and emoji presentation selectors.
const unseen = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|\ufe0e|\ufe0f/g;
const decoration = /[\s:*.…›»‹«→←▾▼▸▶✓✔•·\p{Extended_Pictographic}]/u;

/** Text as a person would type it, in lower case because CSS can change the case that is drawn. */
export function normalize(text: string): string {
  // Most texts need none of the rest, and a screen's are compared many times over.
  if (!/[^ -~]| {2}/.test(text)) return text.trim().toLowerCase();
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

/** Returns a search for where normalized text holds `words`, or -1. At `seams` it was joined from several elements. */
export function wordLocator(words: string): (normalized: string, seams?: number[]) => number {
  const needle = normalize(words);
  const find = wholeWordsFinder(needle);
  return (normalized, seams = []) => {
    if (needle === '' || !normalized.includes(needle)) return -1;
    if (normalized === needle) return 0;
    return find(normalized).find((index) => !cutsNumber(normalized, index, index + needle.length, seams)) ?? -1;
  };
}

export function containsWords(text: string, words: string): boolean {
  return wordLocator(words)(normalize(text)) >= 0;
}

/** The text without the quotes that a document put around it. */
export function unquoted(text: string): string {
  return /^(?:".+"|'.+'|`.+`|«.+»|».+«|‹.+›|「.+」|『.+』)$/.test(normalize(text))
    ? normalize(text).slice(1, -1).trim() || text
    : text;
}

export function quote(text: string, longest = 80): string {
  const characters = [...text.slice(0, longest * 2 + 2)];
  return JSON.stringify(characters.length > longest ? `${characters.slice(0, longest).join('')}…` : text);
}
