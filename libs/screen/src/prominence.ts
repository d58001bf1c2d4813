// Where only a few of a screen's texts can be quoted, those that every page has come last.
import { Grouping, type Screen } from '@qa-agent/proto';
import { ancestorsOf, elementAt, isControl } from './tree.ts';

const landmarks = ['navigation', 'banner', 'contentinfo', 'menubar', 'tablist'];

function rankOf(screen: Screen, index: number): number {
  const around = [index, ...ancestorsOf(screen, index)].map((at) => elementAt(screen, at));
  if (around.some(({ grouping }) => grouping === Grouping.NOTICE)) return 0;
  if (around.some(({ role }) => landmarks.includes(role))) return 3;
  return around.some(isControl) && !around.some(({ grouping }) => grouping === Grouping.ITEM) ? 2 : 1;
}

/** Notices, then content, then controls, then the navigation. Equals keep their order. */
export function contentFirst(screen: Screen, indexes: number[]): number[] {
  const ranks = new Map(indexes.map((index) => [index, rankOf(screen, index)]));
  return indexes.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}

/** The same for texts. One that the screen no longer has was a notice. */
export function contentTextsFirst(screen: Screen, texts: string[]): string[] {
  const ranks = new Map<string, number | undefined>(texts.map((text) => [text, undefined]));
  for (const [index, { text }] of screen.elements.entries())
    if (ranks.has(text)) ranks.set(text, Math.min(ranks.get(text) ?? Infinity, rankOf(screen, index)));
  return texts.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}
