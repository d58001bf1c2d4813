// For a label that is not on the screen: those that its author may have meant.
import { type Screen, Visibility } from '@qa-agent/proto';
import { bareLabel } from './text.ts';
import { isControl, labelOf } from './tree.ts';

const mostSuggested = 3;
const longestLabel = 80;
const leastLikeness = 0.4;

function pairsIn(label: string): Set<string> {
  const letters = [...` ${bareLabel(label)} `];
  return new Set(letters.slice(1).map((letter, at) => letters[at] + letter));
}

/** By the pairs of letters that they share, so that a slip and a missing word both count as near. */
export function nearestLabels({ elements }: Screen, label: string): string[] {
  const wanted = pairsIn(label.slice(0, longestLabel));
  const scores = new Map<string, number>();
  for (const element of elements.filter(({ visibility }) => visibility !== Visibility.BEHIND_MODAL)) {
    const own = labelOf(element);
    if (!own || own.length > longestLabel || bareLabel(own) === bareLabel(label)) continue;
    const pairs = pairsIn(own);
    const likeness = (2 * [...pairs].filter((pair) => wanted.has(pair)).length) / (pairs.size + wanted.size);
    if (likeness >= leastLikeness)
      scores.set(own, Math.max(scores.get(own) ?? 0, likeness + Number(isControl(element))));
  }
  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .slice(0, mostSuggested)
    .map(([own]) => own);
}
