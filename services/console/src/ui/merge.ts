// Puts two people's edits of one thing together.

export interface Merged<Value> {
  value: Value;
  /** Both changed the same part, in different ways. */
  clashes: boolean;
}

/** What stands in place of the base's items from `from` up to `to`. */
interface Edit<Item> {
  from: number;
  to: number;
  items: Item[];
}

type KeyOf<Item> = (item: Item) => string | undefined;

/** Around the longest common subsequence. */
function editsOf<Item>(base: Item[], edited: Item[], keyOf: KeyOf<Item>): Edit<Item>[] {
  const [old, now, width] = [base.map(keyOf), edited.map(keyOf), edited.length + 1];
  const lengths = new Uint16Array((old.length + 1) * width);
  const common = (i: number, j: number): number => lengths[i * width + j] ?? 0;
  for (let i = old.length - 1; i >= 0; i--)
    for (let j = now.length - 1; j >= 0; j--)
      lengths[i * width + j] =
        old[i] === now[j] ? common(i + 1, j + 1) + 1 : Math.max(common(i + 1, j), common(i, j + 1));

  const edits: Edit<Item>[] = [];
  for (let [i, j] = [0, 0]; i < old.length || j < now.length; i++, j++) {
    const [from, start] = [i, j];
    while (i < old.length && j < now.length && old[i] !== now[j]) {
      if (common(i + 1, j) >= common(i, j + 1)) i++;
      else j++;
    }
    if (i === old.length || j === now.length) [i, j] = [old.length, now.length];
    const items = edited.slice(start, j);
    // As many for as many are taken one by one, so that an edit of one does not clash with its neighbour's.
    if (items.length === i - from)
      edits.push(...items.map((item, at) => ({ from: from + at, to: from + at + 1, items: [item] })));
    else edits.push({ from, to: i, items });
  }
  return edits;
}

/** Where they clash, it has both: theirs, and then mine. */
export function mergeLists<Item>(base: Item[], mine: Item[], theirs: Item[], keyOf: KeyOf<Item>): Merged<Item[]> {
  const idOf = ({ from, to, items }: Edit<Item>): string => JSON.stringify([from, to, items.map(keyOf)]);
  const their = editsOf(base, theirs, keyOf);
  const made = new Set(their.map(idOf));
  const my = editsOf(base, mine, keyOf).filter((edit) => !made.has(idOf(edit)));
  const clashes = my.some((one) => their.some(({ from, to }) => from < one.to && one.from < to));
  const all = [...their, ...my].sort((a, b) => a.from - b.from || a.to - b.to);
  const value: Item[] = [];
  let next = 0;
  for (const { from, to, items } of all) {
    value.push(...base.slice(next, from), ...items);
    next = Math.max(next, to);
  }
  return { value: [...value, ...base.slice(next)], clashes };
}

/** Where they clash, it is mine. */
export function mergeValues<Value>(base: Value, mine: Value, theirs: Value, keyOf: KeyOf<Value>): Merged<Value> {
  const [old, my, their] = [base, mine, theirs].map(keyOf);
  return { value: my === old ? theirs : mine, clashes: my !== old && their !== old && my !== their };
}
