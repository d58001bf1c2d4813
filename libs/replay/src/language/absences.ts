// A text is absent in another language only if all that the screen says is known not to say it.
import { createHash } from 'node:crypto';
import type { Screen } from '@qa-agent/proto';
import { isWithin, maskVarying } from '@qa-agent/screen';
import { hasLetters, type Saying, sayingsOn, wholeOf } from '@qa-agent/screen/language';
import { generalize } from '@qa-agent/text/templates';

/** What is left to translate: no data, address or number. */
export function wordsIn(text: string, data: string[]): string {
  const values = new Map(data.filter(({ length }) => length > 2).map((value, at) => [`v${at}`, value]));
  const bare = generalize(text, values).replace(/\$\{[^}]*\}|[\w.+-]+@[\w.-]+|https?:\/\/\S+/g, '0');
  return bare.replace(/[\p{sc=Latin}\d_-]*\d[\p{sc=Latin}\d_-]*/gu, '0');
}

export const isWorded = (text: string, data: string[]): boolean =>
  !data.includes(text) && hasLetters(wordsIn(text, data));

/** The worded texts in a place of `screen`, as `drawn` has them, by a hash that outlasts new numbers and dates. */
export function textsToClear(drawn: Screen, screen: Screen, within: string, data: string[]): Map<string, Saying> {
  const texts = new Map<string, Saying>();
  for (const one of sayingsOn(drawn)) {
    const isRead = !one.isPiece && ['text', 'placeholder', 'value'].includes(one.part);
    const gist = isRead ? maskVarying(wordsIn(wholeOf(one).slice(0, 1000), data)) : '';
    if (hasLetters(gist) && (!within || isWithin(screen, one.index, within)))
      texts.set(createHash('sha256').update(gist).digest('hex').slice(0, 8), one);
  }
  return texts;
}
