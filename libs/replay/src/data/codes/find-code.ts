import type { OneTimeCode } from '@qa-agent/proto';
import { escapeRegExp } from '@qa-agent/text/templates';

export type Found = { code: string; lack?: undefined } | { code?: undefined; lack: string };

const usualDigits = 6;
const link = 'https?://[^\\s<>"\'\\\\]+';
// A word is taken whole or not at all: never the "http" of a link, or the name in an email address.
const wholeWord = '[a-z\\d]+(?:-[a-z\\d]+)*(?![a-z\\d_@]|[-.:/=+]+[a-z\\d]|:/|\\\\[/u])';

/** Without the marks of the sentence around it. */
const bare = (found: string): string => found.replace(/[.,;:!?)\]]{1,5}$/, '');

/** Picks a one-time code out of a message. It never guesses among several. */
export function findCode(
  message: string,
  { after, digits, path }: Pick<OneTimeCode, 'after' | 'digits' | 'path'>,
): Found {
  // Markup holds colours and sizes that look like codes.
  const text = message
    .replace(/&amp;|&#0*38;|\\u0026/gi, '&')
    .replaceAll('\\/', '/')
    .replace(/<(https?:\/\/[^\s<>]+)>/gi, ' $1 ')
    .replace(/<style\b[^<]*|<[^<>]*>|&#?\w{1,8};/gi, ' ');
  // With a path, the value may be the code itself, of whatever length. A word such as "pending" is not one.
  if (path && !after && !digits && /^(?=\D*\d)[a-z\d][a-z\d-]{3,31}$/i.test(text.trim())) return { code: text.trim() };
  const length = digits || usualDigits;
  // A code is often shown in two halves, as "482 913".
  const halves = new RegExp(
    `(?<!\\d[ -]?|[^\\s:"])(\\d{${length >> 1}})[ \\u00a0](\\d{${length - (length >> 1)}})(?![ -]?\\d)`,
    'g',
  );
  const joined = text.replace(halves, '$1$2');
  const lead = after.trim().split(/\s+/).map(escapeRegExp).join('\\s{1,200}');
  const word = digits ? `\\d{${length}}(?!\\d)` : `${link}|${wholeWord}`;
  const pattern = after
    ? new RegExp(`${lead}[^\\p{L}\\p{N}]{0,200}(${word})`, 'giu')
    : new RegExp(`(?<![\\w#+]|\\w[.,/:-])(\\d{${length}})(?!\\w|[.,/:-]\\d)`, 'g');
  const [code, another] = new Set([...joined.matchAll(pattern)].map(([, found = '']) => bare(found)));
  const wanted = after ? `word after "${after}"` : `number of ${length} digits`;
  if (another) return { lack: `has more than one ${wanted}; narrow it with "path" or "following"` };
  return code ? { code } : { lack: `has no ${wanted}` };
}
