import { stripVTControlCharacters } from 'node:util';

// Controls, broken pairs, what XML forbids, and the marks that reorder the text after them.
const unprintable = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a page, a user or a model as one line that can neither drive a terminal nor break XML. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\t\n\v\f\r\u0085\u2028\u2029]+/g, ' ')
    .replace(unprintable, '');
}
