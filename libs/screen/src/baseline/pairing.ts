// Finds each thing of a baseline on the screen as it is now.
import type { Box } from '../phone/box.ts';
import { has, type Thing } from './sketch.ts';

export interface Pair {
  was: Thing;
  now: Thing;
}

export interface Pairing {
  /** In the order of the screen now. Twins are paired in their order, if there are as many as there were. */
  pairs: Pair[];
  /** Those whose key the other side does not have in view. */
  added: Thing[];
  lost: Thing[];
  isReordered: boolean;
}

export const sharesLine = (a: Box, b: Box): boolean => a.y < b.y + b.height && b.y < a.y + a.height;
export const sharesColumn = (a: Box, b: Box): boolean => a.x < b.x + b.width && b.x < a.x + a.width;
export const meets = (a: Box, b: Box): boolean => sharesLine(a, b) && sharesColumn(a, b);

function byKey(things: Thing[]): Map<string, Thing[]> {
  const groups = new Map<string, Thing[]>();
  for (const thing of things) groups.set(thing.key, [...(groups.get(thing.key) ?? []), thing]);
  return groups;
}

export function pairThings(earlier: Thing[], later: Thing[]): Pairing {
  const [was = [], now = []] = [earlier, later].map((things) => things.filter((thing) => !has(thing, 'n')));
  const [old, fresh] = [byKey(was), byKey(now)];
  const pairs = now.flatMap((thing) => {
    const [twins = [], oldTwins = []] = [fresh.get(thing.key), old.get(thing.key)];
    const twin = twins.length === oldTwins.length ? oldTwins[twins.indexOf(thing)] : undefined;
    return twin ? { was: twin, now: thing } : [];
  });
  const positions = pairs.map((pair) => was.indexOf(pair.was));
  const isReordered = positions.some((position, at) => position < (positions[at - 1] ?? 0));
  return {
    pairs,
    isReordered,
    added: now.filter(({ key }) => !old.has(key)),
    lost: was.filter(({ key }) => !fresh.has(key)),
  };
}
