// A number includes its sign and its groups of digits: "5" is not in "-5", nor "500" in "1 500".
import { unspaced } from './words.ts';

// No number's sign or next group is further away.
const reach = 8;
// After a word or a number, as in "A-5", "3-5" and "3%-5%", a dash joins. Elsewhere it is a minus.
const joinsDash = new RegExp(`(?:(?![${unspaced}])[\\p{L}\\p{M}\\p{N}]|\\p{N}[^\\s:=(]|-)$`, 'u');
const currency = '(?:[a-z]{0,3}\\p{Sc} ?)';
const startsWithAmount = new RegExp(`^${currency}?\\p{Nd}`, 'u');
const endsWithDash = new RegExp(`-${currency}?$`, 'u');
const groupBefore = /(?<![\p{L}\p{Nd}]|\p{Nd}[.,:/-])\p{Nd}{1,3}$/u;
const groupAfter = /^[ '٬]\p{Nd}{3}(?![\p{Nd}])/u;

const before = (text: string, at: number): string => text.slice(Math.max(at - reach, 0), at);

/** Whether the character at `at` stands between two parts of one number. */
function separatesDigits(text: string, at: number, seams: number[]): boolean {
  const [left, right] = [before(text, at), text.slice(at, at + reach)];
  if (/^[.,٫]\p{Nd}/u.test(right) && /\p{Nd}$/u.test(left)) return true;
  return groupAfter.test(right) && groupBefore.test(left) && !seams.includes(at);
}

/** Whether a match in normalized text takes only part of a number. At `seams` the text of another element begins. */
export function cutsNumber(text: string, start: number, end: number, seams: number[]): boolean {
  if (separatesDigits(text, end, seams) || (start > 0 && separatesDigits(text, start - 1, seams))) return true;
  const [left, match] = [before(text, start), text.slice(start, end)];
  if (match.startsWith('-')) return startsWithAmount.test(match.slice(1)) && joinsDash.test(left);
  if (!startsWithAmount.test(match)) return false;
  const dash = endsWithDash.exec(left);
  const isNegative = dash !== null && !joinsDash.test(before(text, start - dash[0].length));
  return isNegative || (/^\p{Nd}/u.test(match) && /(^|[\s\p{Sc}-])\.$/u.test(left));
}
