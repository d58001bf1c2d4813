// What a person can read on a screen.
import { type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { bareLabel, containsWords, normalize, sameLabel, wordLocator } from './text.ts';
import { ancestorsOf, elementAt, endOf, indexesWhere, isInside, onOneLine, perScreen } from './tree.ts';

const mostPieces = 4;

interface Passage {
  index: number;
  normalized: string;
}

interface Line extends Passage {
  last: number;
  /** Where each part but the last ends. */
  seams: number[];
}

function readable(screen: Screen, { text, value, edited, role }: Element, index: number): string {
  // A control's text repeats that of its parts, which may be hidden or far apart.
  const repeatsParts = role !== 'text' && role !== 'heading' && endOf(screen, index) > index + 1;
  if (text) return repeatsParts ? '' : text;
  return edited || role === 'progressbar' ? '' : value;
}

const passages = perScreen((screen): Passage[] =>
  screen.elements.flatMap((element, index) => {
    const text = readable(screen, element, index);
    return text ? [{ index, normalized: normalize(text) }] : [];
  }),
);

const gapBetween = ({ bounds: a }: Element, { bounds: b }: Element): number =>
  Math.abs((b?.x ?? 0) - (a?.x ?? 0) - (a?.width ?? 0));

/** A text with the pieces that are set right against it, as in <b>Not</b> <i>paid</i>, or a sign in a tag of its own. */
function phraseAround(screen: Screen, { index, normalized }: Passage): string {
  const { parent } = elementAt(screen, index);
  const isPlainGroup = parent > 0 && !elementAt(screen, parent).grouping;
  if (!isPlainGroup || endOf(screen, parent) - parent - 1 > mostPieces) return normalized;
  const pieces = screen.elements.slice(parent + 1, endOf(screen, parent));
  let phrase = '';
  for (const [at, piece] of pieces.entries()) {
    const previous = pieces[at - 1];
    const gap = previous ? gapBetween(previous, piece) : 0;
    const isApart = previous && (!onOneLine(previous.bounds, piece.bounds) || gap > (piece.bounds?.height ?? 0) / 3);
    if (piece.role !== 'text' || piece.parent !== parent || isApart) return normalized;
    const words = normalize(piece.text);
    const isOneNumber = gap < 2 && (/(^|\s)-?\p{Sc}?$/u.test(phrase) || /^[.,]\d/.test(words));
    phrase += (isOneNumber || !phrase ? '' : ' ') + words;
  }
  return phrase;
}

function groupOf(screen: Screen, index: number): number | undefined {
  return ancestorsOf(screen, index).find((at) => elementAt(screen, at).grouping !== Grouping.GROUPING_UNSPECIFIED);
}

/** Neighbours that read as one, such as "Total" and "$30" in two cells, or the parts of one button. */
const lines = perScreen((screen): Line[] => {
  const joined: Line[] = [];
  for (const { index, normalized } of passages(screen)) {
    const line = joined.at(-1);
    if (line && isInside(screen, index, line.last)) continue;
    const [previous, element] = [elementAt(screen, line?.last ?? index), elementAt(screen, index)];
    const inOneControl = previous.parent === element.parent && elementAt(screen, element.parent).text !== '';
    const continues =
      line &&
      (inOneControl || onOneLine(previous.bounds, element.bounds)) &&
      previous.visibility === element.visibility &&
      groupOf(screen, line.last) === groupOf(screen, index);
    if (!continues) {
      joined.push({ index, normalized, last: index, seams: [] });
      continue;
    }
    line.seams.push(line.normalized.length);
    Object.assign(line, {
      normalized: line.normalized + (gapBetween(previous, element) < 2 ? '' : ' ') + normalized,
      last: index,
    });
  }
  return joined.filter(({ seams }) => seams.length > 0);
});

export interface Sighting {
  index: number;
  /** The words are all that the element says. */
  whole: boolean;
  /** The normalized text that holds them. */
  wording: string;
}

/** Every place where the words can be read, once each. */
export function sightingsOf(screen: Screen, words: string): Sighting[] {
  const bare = bareLabel(words);
  const locate = wordLocator(words);
  const single = passages(screen)
    .filter(({ normalized }) => locate(normalized) >= 0)
    .map((passage) => ({ ...passage, wording: phraseAround(screen, passage) }))
    .filter(({ wording }) => locate(wording) >= 0);
  const found =
    single.length > 0
      ? single
      : lines(screen)
          .filter(({ normalized, seams }) => locate(normalized, seams) >= 0)
          .map((line) => ({ ...line, wording: line.normalized }));
  return found
    .filter(({ index }, position) => !isInside(screen, found[position + 1]?.index ?? -1, index))
    .map(({ index, normalized, wording }) => ({ index, whole: bareLabel(normalized) === bare, wording }));
}

/** The empty fields whose placeholders hold the words. They say what to enter, and are no data. */
export function placeholdersWith(screen: Screen, words: string): Sighting[] {
  return indexesWhere(screen, ({ text, value, placeholder }) => placeholder && !text && !value)
    .map((index) => ({ index, wording: normalize(elementAt(screen, index).placeholder) }))
    .filter(({ wording }) => containsWords(wording, words))
    .map((sighting) => ({ ...sighting, whole: sameLabel(sighting.wording, words) }));
}

export function isShown({ visibility }: Element): boolean {
  return visibility === Visibility.IN_VIEW || visibility === Visibility.SCROLLED_OUT;
}
