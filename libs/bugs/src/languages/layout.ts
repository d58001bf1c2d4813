// Text that does not fit, or that runs the wrong way.
import type { Screen, Survey } from '@qa-agent/proto';
import { quote } from '@qa-agent/screen';
import { type Flaw, kindOf } from './flaw.ts';

const rightToLeft = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]/gu;
const rightToLeftLanguage = /^(ar|ckb|dv|fa|he|iw|ps|sd|syr|ug|ur|yi)\b|-(Arab|Hebr)\b/i;
// A name or a language's own name reads well enough either way. A sentence gets its full stop at the wrong end.
const leastWords = 4;

const countOf = (letters: RegExp, text: string): number => text.match(letters)?.length ?? 0;
const isMostlyRightToLeft = (text: string): boolean => countOf(rightToLeft, text) > countOf(/\p{L}/gu, text) / 2;

export function clippedTexts({ clipped }: Survey): Flaw[] {
  return clipped.map((spot) => ({
    rule: 'clipped',
    message: `${quote(spot.text, 60)} ${spot.detail} (${spot.markup})`,
    // A box with a class of its own is one thing to mend, whichever texts it cuts.
    identity: spot.markup.includes('.') ? kindOf(spot) : spot.text,
    bounds: spot.bounds,
  }));
}

export function wrongDirection({ direction, language, backwards }: Survey, { elements }: Screen): Flaw[] {
  const rule = 'direction';
  const words = elements.map(({ text }) => text).join(' ');
  if (direction === 'rtl' && language && !rightToLeftLanguage.test(language) && countOf(rightToLeft, words) === 0)
    return [{ rule, message: `a page in ${quote(language)} is laid out from right to left` }];
  if (direction === 'ltr' && isMostlyRightToLeft(words)) {
    const message = 'a page in a right-to-left script is laid out from left to right';
    return backwards.map(({ bounds }) => ({ rule, message, bounds }));
  }
  return backwards
    .filter(({ text }) => isMostlyRightToLeft(text) && text.split(' ').length >= leastWords)
    .map((spot) => ({
      rule,
      message: `${quote(spot.text, 60)} is laid out from left to right (${spot.markup})`,
      identity: kindOf(spot),
      bounds: spot.bounds,
    }));
}
