// A form in which a catalogue's text equals what is drawn of it, whatever the case, spaces and quotes.
import { bareLabel } from '../text.ts';
import { unspaced } from '../words.ts';

export interface Folded {
  /** With single spaces, and no direction marks. */
  text: string;
  key: string;
  /** Where in `text` each character of `key` is. */
  at: number[];
}

const spacedLetter = new RegExp(`(?![${unspaced}])[\\p{L}\\p{M}\\p{N}]`, 'u');
const foldings = new Map<string, string>();

// Capitals lose Turkish dots and Greek accents, and spell "ß" out.
function foldCharacter(character: string): string {
  if (/\s|\u0307/.test(character)) return '';
  if (/['"‘’‚ʼ“”„«»‹›「」『』]/.test(character)) return '"';
  if (/[‐‑‒–—−]/.test(character)) return '-';
  const bare = /[İ\p{sc=Greek}]/u.test(character) ? character.normalize('NFD').charAt(0) : character;
  return bare.toUpperCase().toLowerCase();
}

export function fold(written: string): Folded {
  const text = written
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const folded: Folded = { text, key: '', at: [] };
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    const key = foldings.get(character) ?? foldCharacter(character);
    foldings.set(character, key);
    folded.key += key;
    for (let count = 0; count < key.length; count++) folded.at.push(at);
  }
  return folded;
}

/** The text that the key has from `start` up to `end`. */
export function sliceOf({ text, at }: Folded, start: number, end: number): string {
  return start < end ? text.slice(at[start], (at[end - 1] ?? 0) + 1) : '';
}

/** Whether the key's position is not inside a word. */
export function isBreak({ text, at }: Folded, position: number): boolean {
  const [before, after] = [at[position - 1], at[position]];
  if (before === undefined || after === undefined || after > before + 1) return true;
  return !spacedLetter.test(text.charAt(before)) || !spacedLetter.test(text.charAt(after));
}

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

/** Equal for two labels that differ only in their numbers. */
export const gistOf = (text: string): string => bareLabel(text).replace(/\p{Nd}+([.,]\p{Nd}+)*/gu, '#');
