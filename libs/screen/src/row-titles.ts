// What a row or card is called: its heading, or the first thing that it says.
import { Grouping, type Screen } from '@qa-agent/proto';
import { ancestorsOf, elementAt, isInside, nearest } from './tree.ts';
import { hasDigit } from './words.ts';

const mostPartsBefore = 12;

const shapeOf = (text: string): string => text.replace(/\p{N}+/gu, '0');

/** Whether the element is its row's title. A serial number, a date, initials and buttons may come before that. */
export function leadsRow(screen: Screen, index: number): boolean {
  const row = nearest(screen, index, Grouping.ITEM);
  if (row === undefined) return false;
  const chain = [index, ...ancestorsOf(screen, index)];
  if (chain.some((at) => at > row && elementAt(screen, at).role === 'heading')) return true;
  if (index - row > mostPartsBefore) return false;
  const shape = shapeOf(elementAt(screen, index).text);
  return screen.elements.slice(row + 1, index).every(({ role, text }, offset) => {
    if (!text || role === 'button' || isInside(screen, index, row + 1 + offset)) return true;
    return hasDigit(text) ? shapeOf(text) !== shape : !/\p{L}/u.test(text) || /^\p{Lu}{1,2}$/u.test(text);
  });
}
