import { Document, isMap, isScalar, isSeq, type Pair, parseDocument, YAMLMap } from 'yaml';
import { type Merged, mergeLists, mergeValues } from '../../ui/merge.ts';

const textOf = (node: unknown): string | undefined =>
  node === undefined ? undefined : new Document(node, { schema: 'failsafe' }).toString({ lineWidth: 0 });

function pairsOf(map: unknown): Map<string, Pair> {
  const pairs = isMap(map) ? map.items : [];
  return new Map(pairs.map((pair) => [String(isScalar(pair.key) ? pair.key.value : pair.key).toLowerCase(), pair]));
}

function mergeNodes(base: unknown, mine: unknown, theirs: unknown): Merged<unknown> {
  const whole = mergeValues(base, mine, theirs, textOf);
  if (whole.clashes && isSeq(mine) && isSeq(theirs)) {
    const { value, clashes } = mergeLists(isSeq(base) ? base.items : [], mine.items, theirs.items, textOf);
    return { value: Object.assign(theirs, { items: value }), clashes };
  }
  if (!whole.clashes || !isMap(mine) || !isMap(theirs)) return whole;
  const [old, my, their] = [pairsOf(base), pairsOf(mine), pairsOf(theirs)];
  const merged = { value: new YAMLMap(), clashes: false };
  for (const [key, pair] of new Map([...their, ...my])) {
    const { value, clashes } = mergeNodes(old.get(key)?.value, my.get(key)?.value, their.get(key)?.value);
    if (value !== undefined) merged.value.items.push(Object.assign(pair, { value }));
    merged.clashes ||= clashes;
  }
  return merged;
}

/** Of three texts as `writeDraft` gives them. A step that both changed is there twice, and any other value is mine. */
export function mergeTests(base: string, mine: string, theirs: string): Merged<string> {
  const read = (text: string): Document => parseDocument(text, { schema: 'failsafe' });
  const document = read(theirs);
  const { value, clashes } = mergeNodes(read(base).contents, read(mine).contents, document.contents);
  return { value: Object.assign(document, { contents: value }).toString({ lineWidth: 0 }), clashes };
}

/** The lines that one text has and the other lacks, each after a minus or a plus. */
export function changedLines(before: string, after: string): string[] {
  const [old, now] = [new Set(before.split('\n')), new Set(after.split('\n'))];
  const only = (lines: Set<string>, other: Set<string>, mark: string): string[] =>
    [...lines].filter((line) => !other.has(line)).map((line) => `${mark} ${line.trim().replace(/^- /, '')}`);
  return [...only(old, now, '−'), ...only(now, old, '+')];
}
