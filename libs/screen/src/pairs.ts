// Finds a caption and its value among others of their kind, as in a list of totals that is not marked as rows.
import { Affordance, type Element, Grouping, type Screen } from '@qa-agent/proto';
import { containsWords } from './text.ts';
import { ancestorsOf, elementAt, endOf, nearest, onOneLine } from './tree.ts';
import { hasDigit } from './words.ts';

interface Pair {
  start: number;
  end: number;
  caption: string;
  value: string;
}

const largestPair = 8;
const farthestPeer = 12;
const longestText = 120;
const alignedPx = 3;
const inOneText = /^([^\p{N}:：]+?)(?:[:：]\s*(\S.*)| (-?\p{Sc} ?\p{N}[\p{N}.,]*|-?\p{N}[\p{N}.,]* ?\p{Sc}))$/u;

const isFigure = (text: string): boolean => hasDigit(text) && !/\p{L}{4}/u.test(text);
const shapeOf = (text: string): string => text.replace(/\p{N}[\p{N}.,]*/gu, '0');

function isAligned({ bounds: a }: Element, { bounds: b }: Element): boolean {
  if (!a || !b) return false;
  return Math.abs(a.x - b.x) <= alignedPx || Math.abs(a.x + a.width - b.x - b.width) <= alignedPx;
}

function pairAt(screen: Screen, start: number): Pair | undefined {
  const first = elementAt(screen, start);
  if (first.role !== 'text' || first.text.length > longestText) return undefined;
  const [, caption, ...values] = inOneText.exec(first.text) ?? [];
  if (caption) return { start, end: endOf(screen, start), caption, value: values.join('') };

  const [next, limit] = [endOf(screen, start), endOf(screen, first.parent)];
  const previous = elementAt(screen, start - 1);
  const startsLine = start - 1 === first.parent || !onOneLine(previous.bounds, first.bounds);
  let end = next;
  while (
    startsLine &&
    end < limit &&
    end - start < largestPair &&
    onOneLine(first.bounds, elementAt(screen, end).bounds)
  )
    end = endOf(screen, end);
  if (end === next && next < limit && !hasDigit(first.text) && isFigure(elementAt(screen, next).text))
    end = endOf(screen, next);
  if (end - start > largestPair) return undefined;
  const parts = screen.elements.slice(next, end);
  // A field's label stands for its form.
  if (parts.some(({ accepts }) => accepts.includes(Affordance.EDITABLE))) return undefined;
  const value = parts.find((part) => part.text || part.value);
  return value && { start, end, caption: first.text, value: value.text || value.value };
}

/** The element that holds the pair's peers. */
function listOf(screen: Screen, { start, end }: Pair): number {
  const { parent } = elementAt(screen, start);
  return parent > 0 && start === parent + 1 && end === endOf(screen, parent)
    ? elementAt(screen, parent).parent
    : parent;
}

/** The elements of the pair whose caption holds `words`, if the anchor is such a caption. */
export function pairLedBy(screen: Screen, anchor: number, words: string): Pick<Pair, 'start' | 'end'> | undefined {
  const term = ancestorsOf(screen, anchor).find((at) => elementAt(screen, at).role === 'term');
  if (term !== undefined && anchor < endOf(screen, term + 1)) return { start: term, end: endOf(screen, term) };

  const pair = pairAt(screen, anchor);
  if (!pair || !containsWords(pair.caption, words)) return undefined;
  const list = listOf(screen, pair);
  const [from, to] = [
    Math.max(list + 1, anchor - farthestPeer),
    Math.min(endOf(screen, list), pair.end + farthestPeer),
  ];
  const peers = Array.from({ length: to - from }, (_, offset) => from + offset)
    .filter((at) => at < anchor || at >= pair.end)
    .flatMap((at) => pairAt(screen, at) ?? [])
    .filter((peer) => peer.end <= anchor || peer.start > anchor)
    .filter(
      (peer) => listOf(screen, peer) === list && isAligned(elementAt(screen, peer.start), elementAt(screen, anchor)),
    );
  const isAlike = ({ caption, value }: Pair): boolean =>
    shapeOf(value) === shapeOf(pair.value) || shapeOf(caption) === shapeOf(pair.caption);
  if (peers.some(({ start }) => start < anchor)) return pair;
  // The first line of a card is its title, and stands for all of it, unless the lines below are of its kind.
  const isInGrid = list === elementAt(screen, anchor).parent && nearest(screen, list, Grouping.ITEM) === undefined;
  return peers.some((peer) => isAlike(peer) || isInGrid) ? pair : undefined;
}
