// Many comparisons never answer 0, as `a < b ? -1 : 1` does not, so the engine decides the order of ties.
// Node asks whether the later item goes before the earlier one. QuickJS asks the other way round.
type Compare = (one: unknown, other: unknown) => number | boolean;

const { sort } = Array.prototype;

function sortAsNode(this: unknown[], compare?: Compare): unknown[] {
  if (typeof compare !== 'function') return sort.call(this, compare);
  const items = Array.from(this);
  const changePlaces = (earlier: unknown, later: unknown): boolean => {
    if (earlier === undefined || later === undefined) return later !== undefined;
    const order = compare(later, earlier);
    // Node would leave the list as it is, and so find any list sorted.
    return typeof order === 'boolean' ? Boolean(compare(earlier, later)) : order < 0;
  };
  const orderOf = (earlier: number, later: number): number => (changePlaces(items[earlier], items[later]) ? 1 : -1);
  const places: number[] = sort.call([...items.keys()], (a, b) => (a < b ? orderOf(a, b) : -orderOf(b, a)));
  for (const [at, from] of places.entries()) this[at] = items[from];
  return this;
}

function toSorted(this: unknown[], compare?: Compare): unknown[] {
  return sortAsNode.call(Array.from(this), compare);
}

Object.defineProperties(Array.prototype, { sort: { value: sortAsNode }, toSorted: { value: toSorted } });
