import { createHash } from 'node:crypto';

/** A shuffle that depends on the seed and each item's name alone, so a sample is its first items. */
export function inSeededOrder<Item>(items: Item[], seed: string, nameOf: (item: Item) => string): Item[] {
  const rankOf = (item: Item): string =>
    createHash('sha256')
      .update(`${seed}/${nameOf(item)}`)
      .digest('hex');
  return items.toSorted((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
}
