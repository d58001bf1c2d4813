// A text is absent in another language only if all that the screen says is known not to say it.

import { Grouping, type Screen } from '@qa-agent/proto';
import { isWithin, maskVarying, nearest } from '@qa-agent/screen';
import {
  digitsIn,
  fold,
  hasLetters,
  routeIn,
  type Saying,
  sayingsOn,
  timesIn,
  wholeOf,
} from '@qa-agent/screen/language';
import { sha256 } from '@qa-agent/text/digest';
import { generalize } from '@qa-agent/text/templates';

/** What is left to translate: no data, address or number. */
function wordsIn(text: string, data: string[]): string {
  const values = new Map(data.filter(({ length }) => length > 2).map((value, at) => [`v${at}`, value]));
  const bare = generalize(text, values).replace(/\$\{[^}]*\}|[\w.+-]+@[\w.-]+|https?:\/\/\S+/g, '0');
  return bare.replace(/[\p{sc=Latin}\d_-]*\d[\p{sc=Latin}\d_-]*/gu, '0');
}

export const isWorded = (text: string, data: string[]): boolean =>
  !data.includes(text) && hasLetters(wordsIn(text, data));

const withoutTimes = (text: string, locale: string): string =>
  timesIn(text, locale).reduceRight(
    (all, { at, value }) => `${all.slice(0, at)}0${all.slice(at + value.length)}`,
    text,
  );

/** What is left of a text that may have a new number or date the next time. */
export const lastingIn = (text: string, locale: string, data: string[]): string =>
  maskVarying(wordsIn(withoutTimes(text, locale), data));

/** A text that must be absent, in the test's language. */
export interface Denied {
  text: string;
  within: string;
  locale: string;
}

export const namesTime = ({ text, locale }: Denied): boolean => timesIn(text, locale).length > 0;

/** "1,000" has the digits of "1000". */
const numbersIn = (text: string): string[] =>
  digitsIn(text.replace(/(?<=\p{Nd})[.,\s'’٬](?=\p{Nd}{3}(?!\p{Nd}))/gu, ''));

/** What a text is known by. It outlasts new numbers and dates, unless the denied text has those. */
function gistMaker(denied: Denied, locale: string, data: string[]): (text: string) => string {
  const [isTimed, numbers] = [namesTime(denied), numbersIn(denied.text)];
  return (text) => {
    const words = isTimed ? wordsIn(text, data) : lastingIn(text, locale, data);
    if (numbers.length === 0) return words;
    const own = numbersIn(text);
    // Another locale writes the same time with other numbers, as 15:00 for 3:00 PM.
    if (isTimed && timesIn(text, locale).length > 0) return `${words}\n${own.join()}`;
    // "7 results" says nothing about "0 results", nor "Page 3, 5 left" about "3 left".
    const places = own.map((one) => numbers.indexOf(one));
    return numbers.every((one) => own.includes(one)) ? `${words}\n${places.join()}` : words;
  };
}

/** The worded texts in a place of `screen`, as `drawn` has them, each with the hash of its gist. */
export function textsToClear(drawn: Screen, screen: Screen, denied: Denied, data: string[]): [string, Saying][] {
  const [{ within }, gistOf] = [denied, gistMaker(denied, drawn.locale, data)];
  return sayingsOn(drawn).flatMap((one): [string, Saying][] => {
    const isRead = !one.isPiece && ['text', 'placeholder', 'value'].includes(one.part);
    const gist = isRead ? gistOf(wholeOf(one).slice(0, 1000)) : '';
    return hasLetters(gist) && (!within || isWithin(screen, one.index, within)) ? [[sha256(gist, 8), one]] : [];
  });
}

export interface Suspicions {
  /** The screen before the last action. */
  before: Screen | undefined;
  /** The folded translations of the text that must be absent. */
  translations: string[];
  /** Any text outside the rows may say it. */
  isAnywhere: boolean;
}

/** Where unknown words are mostly data: a test for those that may yet be a message, such as a server's. */
export function messageTest(drawn: Screen, { before, translations, isAnywhere }: Suspicions): (one: Saying) => boolean {
  const hasStayed = before && routeIn(before.url, before) === routeIn(drawn.url, drawn);
  const earlier = hasStayed && new Set(sayingsOn(before).map(wholeOf));
  return (one) => {
    const text = wholeOf(one);
    const isIn = (grouping: Grouping): boolean => nearest(drawn, one.index, grouping) !== undefined;
    // A compound, or a script with no spaces, has the word inside another.
    if (isIn(Grouping.NOTICE) || translations.some((key) => fold(text).key.includes(key))) return true;
    return !isIn(Grouping.ITEM) && (isAnywhere || (earlier ? !earlier.has(text) : false));
  };
}
