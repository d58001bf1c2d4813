// What a person can read on a screen.
import { type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { bareLabel, normalize, wordFinder } from './text.ts';
import { ancestorsOf, elementAt, endOf, isInside, onOneLine, perScreen } from './tree.ts';

export interface Passage {
  index: number;
  normalized: string;
}

function readable(screen: Screen, { text, value, placeholder, edited, role }: Element, index: number): string {
  // A control's text repeats that of its parts, which may be hidden or far apart.
  const repeatsParts = role !== 'text' && role !== 'heading' && endOf(screen, index) > index + 1;
  if (text) return repeatsParts ? '' : text;
  if (value) return edited ? '' : value;
  return placeholder;
}

const passages = perScreen((screen): Passage[] =>
  screen.elements.flatMap((element, index) => {
    const text = readable(screen, element, index);
    return text ? [{ index, normalized: normalize(text) }] : [];
  }),
);

function groupOf(screen: Screen, index: number): number | undefined {
  return ancestorsOf(screen, index).find((at) => elementAt(screen, at).grouping !== Grouping.GROUPING_UNSPECIFIED);
}

/** Neighbours that read as one, such as "Total" and "$30" in two cells, or the parts of one button. */
const lines = perScreen((screen): Passage[] => {
  const joined: (Passage & { last: number; parts: number })[] = [];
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
      joined.push({ index, normalized, last: index, parts: 1 });
      continue;
    }
    const gap = Math.abs((element.bounds?.x ?? 0) - (previous.bounds?.x ?? 0) - (previous.bounds?.width ?? 0));
    Object.assign(line, {
      normalized: line.normalized + (gap < 2 ? '' : ' ') + normalized,
      last: index,
      parts: line.parts + 1,
    });
  }
  return joined.filter(({ parts }) => parts > 1);
});

export interface Sighting {
  index: number;
  /** The words are all that the element says. */
  whole: boolean;
}

/** Every place where the words can be read, once each. */
export function sightingsOf(screen: Screen, words: string): Sighting[] {
  const finds = wordFinder(words);
  const bare = bareLabel(words);
  const single = passages(screen).filter(({ normalized }) => finds(normalized));
  const found = single.length > 0 ? single : lines(screen).filter(({ normalized }) => finds(normalized));
  return found
    .filter(({ index }, position) => !isInside(screen, found[position + 1]?.index ?? -1, index))
    .map(({ index, normalized }) => ({ index, whole: bareLabel(normalized) === bare }));
}

export function isShown({ visibility }: Element): boolean {
  return visibility === Visibility.IN_VIEW || visibility === Visibility.SCROLLED_OUT;
}
