// Tells a field that has formatted what was typed from one that has lost or changed some of it.
import { numberIn } from '@qa-agent/devices';
import type { Element } from '@qa-agent/proto';
import { normalize } from '@qa-agent/screen';
import { namedMonth } from './month-names.ts';

// An editor draws only the lines near its caret.
const fewestLinesDrawn = 3;
const separators = /[\s()/.,:_+-]+/;
const figure =
  /^(?:\p{Sc}|\p{L}{1,3}(?: |\p{Sc}))? ?(-?) ?\p{Sc}? ?(\d(?:[\d.,' ]*\d)?|[.,]\d+) ?(?:[\p{Sc}%°]|°?[\p{L}/²³]{1,7}\.?)?$/u;

const groupsOf = (text: string): string[] => text.split(separators).filter(Boolean);

function seamsOf(groups: string[]): number[] {
  let length = 0;
  return groups.map((group) => (length += group.length));
}

/** What a figure may mean, since "1.250" is either of two amounts. */
function amountsOf(text: string): number[] {
  const [, sign, digits] = figure.exec(text) ?? [];
  if (digits === undefined) return [];
  const readings = [
    /^(\d+|\d{1,3}([,' ]\d{2,3})*[,' ]\d{3})?(\.\d+)?$/.test(digits) && digits.replace(/[,' ]/g, ''),
    /^(\d+|\d{1,3}([.' ]\d{3})+)?(,\d+)?$/.test(digits) && digits.replace(/[.' ]/g, '').replace(',', '.'),
  ];
  return readings.flatMap((reading) => (reading === false ? [] : Number(sign + reading)));
}

/** Brackets, spaces and dashes may come and go, but must not cut the text in other places than it was. */
function isMasked(shown: string, typed: string): boolean {
  const [drawn, given] = [groupsOf(shown.replace(/[\p{Sc}%]/gu, '')), groupsOf(typed.replace(/[\p{Sc}%]/gu, ''))];
  const isDigits = given.every((group) => /^\d+$/.test(group));
  const hasCountryCode = isDigits && shown.startsWith('+') && !typed.startsWith('+');
  if (hasCountryCode && drawn.slice(1).join('') === given.join('')) return true;
  const isPadded = (group: string, at: number): boolean =>
    drawn[at]?.replace(/^0(?=\d$)/, '') === group || drawn[at] === group;
  if (given.length > 1 && drawn.length === given.length && given.every(isPadded) && shown.length > typed.length)
    return true;
  if (given.length === 0 || drawn.join('') !== given.join('')) return false;
  const [own, theirs] = [seamsOf(given), seamsOf(drawn)];
  const keepsSeams = own.every((seam) => theirs.includes(seam));
  return isDigits
    ? keepsSeams || theirs.every((seam) => own.includes(seam))
    : keepsSeams && shown.length > typed.length;
}

const isoDate = /^\d{4}-(\d\d)-\d\d/;
const numbersIn = (text: string): number[] => text.match(/\d+/g)?.map(Number) ?? [];

function isSameDate(shown: string, typed: string): boolean {
  return isoDate.test(typed) && String(numbersIn(shown).sort()) === String(numbersIn(typed).sort());
}

/** A month that was typed as its number may be shown by its name. */
function isSpeltOut(shown: string, typed: string, locales: string[]): boolean {
  const named = /\d/.test(typed) ? namedMonth(shown, locales) : undefined;
  if (!named) return false;
  const halfOfDay = (text: string): string | undefined => /\d ?([ap])\.?m\b/.exec(text)?.[1];
  if (halfOfDay(shown) !== halfOfDay(typed)) return false;
  const month = isoDate.exec(typed)?.[1];
  if (month) return Number(month) === named.month && isSameDate(named.numbered, typed);
  const given = namedMonth(typed, locales)?.numbered ?? typed;
  return String(numbersIn(named.numbered)) === String(numbersIn(given));
}

export function holdsText(
  { value, inputType, role }: Pick<Element, 'value' | 'inputType' | 'role'>,
  entered: string,
  locales: string[] = [],
): boolean {
  if (inputType === 'password') return value.length === entered.length;
  const [shown, typed] = [normalize(value), normalize(entered)];
  if (shown === typed) return true;
  if (role === 'slider') return numberIn(shown) === numberIn(typed);
  if (value.split('\n').length >= fewestLinesDrawn && entered.split('\n').length > 2 * fewestLinesDrawn)
    return inputType === 'code' && typed.replaceAll(' ', '').endsWith(shown.replaceAll(' ', ''));
  // Its sections were filled each by its kind, in whatever order they stand.
  if (inputType === 'sections' && (isSameDate(shown, typed) || isSpeltOut(shown, typed, locales))) return true;
  if (typed === '') return /^[\s()/.,:_+\p{Sc}%-]*$/u.test(shown);
  if (/^-?\p{Sc}?(0|[1-9][\d,]*)?([.,]\d+)?$/u.test(typed)) {
    const [amount] = amountsOf(typed);
    if (amount !== undefined && amountsOf(shown).includes(amount)) return true;
    // A lost sign or point makes another amount.
    if (!/^\d+$/.test(typed) || /^\p{Sc}?-/u.test(shown)) return false;
  }
  return isMasked(shown, typed);
}
