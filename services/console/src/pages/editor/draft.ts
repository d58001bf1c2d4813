// A test as the editor holds it. Whatever the editor does not show, comments included, is written back as it was read.
import {
  type Document,
  isAlias,
  isCollection,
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
import { type StepField, stepKinds } from './step-kinds.ts';
import { isReadable, structuredNode, structuredText } from './structured.ts';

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
  /** The comment after its text, such as a recording's instruction. */
  note?: string;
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

type Part = Pick<StepField, 'key' | 'format'>;

/** The verb, and then its fields. */
function partsOf(kind: string): Part[] {
  const { format, fields = [] } = stepKinds.get(kind) ?? {};
  return [{ key: kind, format }, ...fields];
}

const shownText = (map: unknown, { key, format }: Part): string =>
  format ? structuredText(at(map, key), format) : textOf(at(map, key));
const noteOf = (node: unknown): string | undefined => (isScalar(node) ? node.comment?.trim() : undefined);

function readStep(node: Node): StepDraft {
  const keys = isMap(node) ? node.items.map(({ key }) => key) : [node];
  const verb = keys.map((key) => textOf(key).toLowerCase()).find((key) => stepKinds.has(key)) ?? '';
  // A field holds text, so a step with a selector or a list of files is kept as it is.
  const kind = partsOf(verb).some(({ key, format }) => !format && isCollection(at(node, key))) ? '' : verb;
  const [[, text = ''] = [], ...fields] = partsOf(kind).map((part) => [part.key, shownText(node, part)]);
  const [via, inputs] = [itemsOf(at(node, 'via')).map(readStep), namedValues(at(node, 'with'))];
  return {
    id: newId(),
    kind,
    text,
    fields: Object.fromEntries(fields),
    via,
    inputs,
    note: noteOf(at(node, kind)),
    node,
  };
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
  else if (typeof value !== 'string' || isCollection(pair.value) || value !== textOf(pair.value)) {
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

function writeStep({ kind, text, fields, via, inputs, note, node }: StepDraft): Node {
  const { prompt, takesInputs } = stepKinds.get(kind) ?? {};
  if (!prompt) return node ?? new Scalar(kind);
  const map = isMap(node) ? (node.clone() as YAMLMap) : new YAMLMap();
  for (const { key, format } of partsOf(kind)) {
    const value = key === kind ? text : (fields[key] ?? '');
    if (format && value.trim()) {
      if (value !== shownText(map, { key, format })) put(map, key, structuredNode(value, format));
    } else if (key === kind) put(map, key, value);
    else if (!format) putUnlessCleared(map, key, value);
    else if (shownText(map, { key, format })) put(map, key, undefined);
  }
  const written = at(map, kind);
  if (isScalar(written) && note !== noteOf(written))
    written.comment = note?.trim() && ` ${note.trim().replace(/\s+/g, ' ')}`;
  if (kind === 'do') put(map, 'via', sequenceOf(via.map(writeStep)));
  if (takesInputs) putNamedValues(map, 'with', inputs);
  return map;
}

/** The steps whose JSON or events cannot be read, by id. */
export function unreadableSteps(draft: TestDraft): Map<number, string> {
  const problems = phases
    .flatMap((phase) => draft[phase])
    .flatMap(({ id, kind, text, fields }) =>
      partsOf(kind)
        .filter(({ key, format }) => format && !isReadable(key === kind ? text : (fields[key] ?? ''), format))
        .map(({ key }): [number, string] => [id, `"${key}" cannot be read; look at its brackets and quotes`]),
    );
  return new Map(problems);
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
