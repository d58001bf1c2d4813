// A price that is struck through beside another is not what is charged.
import type { Screen } from '@qa-agent/proto';
import { elementAt } from '../tree.ts';
import { type Figure, figuresIn, isFigure, tidy } from './figures.ts';
import type { Part } from './parts.ts';

/** `text` is the element's, tidied. */
export function isStruck(screen: Screen, at: number, text: string, { start }: Figure): boolean {
  const { struckDigits } = elementAt(screen, at);
  return struckDigits.length > 0 && struckDigits.includes(text.slice(0, start).match(/\d+/g)?.length ?? 0);
}

function withoutOwn(screen: Screen, part: Part): Part {
  const text = tidy(part.text);
  const figures = figuresIn(text, '.');
  const standsBeside = (old: Figure, other: Figure | undefined): boolean =>
    other !== undefined &&
    !other.isPercent &&
    !isStruck(screen, part.at, text, other) &&
    !/\p{L}/u.test(text.slice(Math.min(old.end, other.end), Math.max(old.start, other.start)));
  const replaced = figures.filter(
    (one, at) =>
      isStruck(screen, part.at, text, one) &&
      (standsBeside(one, figures[at - 1]) || standsBeside(one, figures[at + 1])),
  );
  const rest = replaced.reduceRight((left, { start, end }) => left.slice(0, start) + left.slice(end), text);
  return replaced.length > 0 ? { ...part, text: rest.replace(/ +/g, ' ').trim() } : part;
}

/** One that stands alone, as after "Was", is kept. */
export function withoutOldPrices(screen: Screen, parts: Part[]): Part[] {
  const hasStruck = ({ at }: Part): boolean => elementAt(screen, at).struckDigits.length > 0;
  return parts.flatMap((part, position) => {
    if (!hasStruck(part)) return part;
    const { parent } = elementAt(screen, part.at);
    const replacesIt = (other: Part | undefined): boolean =>
      other !== undefined &&
      !hasStruck(other) &&
      elementAt(screen, other.at).parent === parent &&
      isFigure(other.text) &&
      !other.text.includes('%');
    const isReplaced = isFigure(part.text) && [parts[position - 1], parts[position + 1]].some(replacesIt);
    return isReplaced ? [] : withoutOwn(screen, part);
  });
}
