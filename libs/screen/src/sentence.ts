// How far a sentence names a text of the screen: "Cancel order 1002" names "#1002", and not "Today".
import { bareLabel, normalize, wordLocator } from './text.ts';
import { hasDigit, sameStem, wordsOf } from './words.ts';

export interface Sentence {
  normalized: string;
  words: string[];
  /** The words that it writes with a capital, other than its first. */
  names: Set<string>;
}

export const wordsIn = (text: string): string[] => wordsOf(normalize(text)).map(({ word }) => word);

export function readSentence(text: string): Sentence {
  const capitalised = wordsOf(text.normalize('NFKC')).filter(({ word }, at) => at > 0 && /^\p{Lu}/u.test(word));
  return {
    normalized: normalize(text),
    words: wordsIn(text),
    names: new Set(capitalised.map(({ word }) => word.toLowerCase())),
  };
}

/** A short number is more often an amount. */
export const isId = (word: string): boolean => hasDigit(word) && word.length > 2;

/** Whether the sentence holds all of the text. */
export function quotes({ normalized }: Sentence, text: string): boolean {
  const isTelling = /\p{L}/u.test(text) || wordsIn(text).some(isId);
  return isTelling && wordLocator(bareLabel(text))(normalized) >= 0;
}

/** The words of the text that the sentence has too, in the singular or the plural. */
export function sharedWords({ words }: Sentence, text: string): string[] {
  return wordsIn(text).filter((own) => words.some((word) => sameStem(word, own)));
}

export const byId = 4;

/** From 0 to 4: not at all; some of its words; a name in it; all of it; an id in it. */
export function namingOf(sentence: Sentence, text: string): number {
  if (sentence.words.length === 0) return 0;
  const [words, shared] = [wordsIn(text), sharedWords(sentence, text)];
  const isQuoted = quotes(sentence, text);
  const isAmount = /\p{Sc}|%|\d[.,]\d/u.test(text) && !/\p{L}{4}/u.test(text);
  if (!isAmount && (shared.some(isId) || (isQuoted && hasDigit(text)))) return byId;
  if (isQuoted) return 3;
  // "Order 1003" is not half named by "order 1002".
  if (shared.length * 2 < words.length || words.some((word) => isId(word) && !shared.includes(word))) return 0;
  if (shared.some((word) => sentence.names.has(word))) return 2;
  return Number(shared.some((word) => word.length > 2));
}
