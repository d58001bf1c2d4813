// A test as the editor holds it. Whatever the editor does not show, comments included, is written back as it was read.
import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { stepKinds } from './step-kinds.ts';

export interface NamedValue {
  id: number;
  name: string;
  value: string;
}

export interface StepDraft {
  id: number;
  /** A key of `stepKinds`, or empty for a step that the editor only keeps. */
  kind: string;
  text: string;
  fields: Record<string, string>;
  via: StepDraft[];
  inputs: NamedValue[];
  /** As it was read. Dropped when the kind changes. */
  node?: Node;
}

export const phases = ['setup', 'steps', 'teardown'] as const;
const details = ['name', 'url', 'target', 'owner'] as const;

export interface TestDraft
  extends Record<(typeof phases)[number], StepDraft[]>,
    Record<(typeof details)[number], string> {
  tags: string;
  vars: NamedValue[];
  document: Document;
}

let lastId = 0;
export const newId = (): number => ++lastId;
export const newStep = (kind: string): StepDraft => ({ id: newId(), kind, text: '', fields: {}, via: [], inputs: [] });

const textOf = (node: unknown): string => (isScalar(node) ? String(node.value ?? '') : '');
const itemsOf = (node: unknown): Node[] => (isSeq(node) ? (node.items as Node[]) : []);
// Keys may be in any letter case.
const pairOf = (map: unknown, key: string): Pair | undefined =>
  isMap(map) ? map.items.find((pair) => textOf(pair.key).toLowerCase() === key) : undefined;
const at = (map: unknown, key: string): unknown => pairOf(map, key)?.value;
const namedValues = (map: unknown): NamedValue[] =>
  (isMap(map) ? map.items : []).map(({ key, value }) => ({ id: newId(), name: textOf(key), value: textOf(value) }));

function readStep(node: Node): StepDraft {
  const keys = isMap(node) ? node.items.map(({ key }) => key) : [node];
  const verb = keys.map((key) => textOf(key).toLowerCase()).find((key) => stepKinds.has(key)) ?? '';
  // A field holds text, so a step with a selector is kept as it is.
  const edited = [verb, ...(stepKinds.get(verb)?.fields ?? []).map(({ key }) => key)];
  const kind = edited.some((key) => isMap(at(node, key))) ? '' : verb;
  const fields = (stepKinds.get(kind)?.fields ?? []).map(({ key }) => [key, textOf(at(node, key))]);
  const [via, inputs] = [itemsOf(at(node, 'via')).map(readStep), namedValues(at(node, 'with'))];
  return { id: newId(), kind, text: textOf(at(node, kind)), fields: Object.fromEntries(fields), via, inputs, node };
}

/** `source` has been compiled by the gateway, which bounds its size and its aliases, or was written by `writeDraft`. */
export function readDraft(source: string): TestDraft {
  const document: Document = parseDocument(source, { schema: 'failsafe' });
  // Spelled out, since a step can be moved above its anchor, or outlive it.
  visit(document, (_, node) => (isAlias(node) ? (node.resolve(document)?.clone() as Node) : undefined));
  const top = document.contents;
  const tags = at(top, 'tags');
  const [text, steps] = [
    (key: string): string => textOf(at(top, key)),
    (key: string): StepDraft[] => itemsOf(at(top, key)).map(readStep),
  ];
  return {
    ...{ name: text('name'), url: text('url'), target: text('target'), owner: text('owner') },
    ...{ setup: steps('setup'), steps: steps('steps'), teardown: steps('teardown') },
    tags: isSeq(tags) ? tags.items.map(textOf).join(', ') : textOf(tags),
    vars: namedValues(at(top, 'vars')),
    document,
  };
}

/** What the editor has no field for is dropped, but for the error that an action is meant to meet. */
export function withKind(step: StepDraft, kind: string): StepDraft {
  const { choices, group } = stepKinds.get(kind) ?? {};
  const expected = (kind === 'do' || group === 'Actions') && pairOf(step.node, 'expect-error');
  const items = expected ? [new Pair(new Scalar(kind), new Scalar('')), expected] : undefined;
  return { ...step, kind, text: choices?.[0] ?? step.text, node: items && Object.assign(new YAMLMap(), { items }) };
}

/** With no value, the key is removed. */
function put(map: YAMLMap, key: string, value: string | Node | undefined): void {
  const pair = pairOf(map, key);
  if (value === undefined) map.items = map.items.filter((item) => item !== pair);
  else if (!pair) map.items.push(new Pair(new Scalar(key), typeof value === 'string' ? new Scalar(value) : value));
  else if (typeof value !== 'string' || value !== textOf(pair.value)) {
    const { comment, commentBefore, flow } = (pair.value ?? {}) as Partial<YAMLMap>;
    pair.value =
      typeof value === 'string'
        ? Object.assign(new Scalar(value), { comment })
        : Object.assign(value, { comment, commentBefore, flow });
  }
}

/** A value that was empty when it was read stays, since `value: ""` is a check. */
function putUnlessCleared(map: YAMLMap, key: string, value: string): void {
  if (value !== textOf(at(map, key))) put(map, key, value || undefined);
}

function sequenceOf(items: Node[]): YAMLSeq | undefined {
  return items.length > 0 ? Object.assign(new YAMLSeq(), { items }) : undefined;
}

function putNamedValues(map: YAMLMap, key: string, values: NamedValue[]): void {
  const named = values.filter(({ name }) => name.trim());
  const asText = (list: NamedValue[]): string => JSON.stringify(list.map(({ name, value }) => [name, value]));
  if (asText(named) === asText(namedValues(at(map, key)))) return;
  const items = named.map(({ name, value }) => new Pair(new Scalar(name.trim()), new Scalar(value)));
  put(map, key, items.length > 0 ? Object.assign(new YAMLMap(), { items }) : undefined);
}

function writeStep({ kind, text, fields, via, inputs, node }: StepDraft): Node {
  const { prompt, fields: known = [] } = stepKinds.get(kind) ?? {};
  if (!prompt) return node ?? new Scalar(kind);
  const map = isMap(node) ? (node.clone() as YAMLMap) : new YAMLMap();
  put(map, kind, text);
  for (const { key } of known) putUnlessCleared(map, key, fields[key] ?? '');
  if (kind === 'do') put(map, 'via', sequenceOf(via.map(writeStep)));
  if (kind === 'use') putNamedValues(map, 'with', inputs);
  return map;
}

export function writeDraft(draft: TestDraft): string {
  const document = draft.document.clone();
  const top = isMap(document.contents) ? document.contents : new YAMLMap();
  document.contents = top;
  for (const key of details) putUnlessCleared(top, key, draft[key]);
  const tags = draft.tags.split(',').flatMap((tag) => (tag.trim() ? [new Scalar(tag.trim())] : []));
  put(top, 'tags', sequenceOf(tags));
  putNamedValues(top, 'vars', draft.vars);
  for (const phase of phases) put(top, phase, sequenceOf(draft[phase].map(writeStep)));
  return document.toString({ lineWidth: 0 });
}

/** The id of the innermost step on a line of `writeDraft(draft)`. */
export function stepAtLine(draft: TestDraft, line: number): number | undefined {
  const lineCounter = new LineCounter();
  const top = parseDocument(writeDraft(draft), { schema: 'failsafe', lineCounter }).contents;
  function find(list: unknown, steps: StepDraft[]): number | undefined {
    const nodes = itemsOf(list);
    const index = nodes.findIndex(
      ({ range }) =>
        range && lineCounter.linePos(range[0]).line <= line && line <= lineCounter.linePos(range[1] - 1).line,
    );
    const step = steps[index];
    return step && (find(at(nodes[index], 'via'), step.via) ?? step.id);
  }
  return phases.map((phase) => find(at(top, phase), draft[phase])).find((id) => id !== undefined);
}

/** What a step holds that the editor has no field for, as "timeout: 10s". */
export function unshownParts({ kind, node }: StepDraft): string[] {
  const shown = [kind, ...(kind ? ['via', 'with'] : []), ...(stepKinds.get(kind)?.fields ?? []).map(({ key }) => key)];
  return (isMap(node) ? node.items : [])
    .filter(({ key }) => !shown.includes(textOf(key).toLowerCase()))
    .map(({ key, value }) => `${textOf(key)}: ${isScalar(value) ? textOf(value) : JSON.stringify(value)}`);
}
