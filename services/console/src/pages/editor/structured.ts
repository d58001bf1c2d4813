// Values that are more than a text, such as a request's JSON or a list of events, as a field shows them.
import {
  Document,
  isMap,
  isScalar,
  isSeq,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from 'yaml';

/** `yaml` is YAML or JSON. `events` has one event a line: its name, or all of it in braces. */
export type Format = 'yaml' | 'events';

// What cannot be read yet is held under this tag, so that a draft keeps it. The editor saves no test that has one.
const unfinished = '!unfinished';

const yamlOf = (node: unknown): string =>
  new Document(node, { schema: 'failsafe' }).toString({ lineWidth: 0, directives: false }).trim();

function parseValue(text: string): Node | undefined {
  const document = parseDocument(text, { schema: 'failsafe' });
  let isSound = document.errors.length === 0;
  visit(document, {
    Alias(): void {
      isSound = false;
    },
  });
  return (isSound && document.contents) || undefined;
}

function parseEvents(text: string): Node | undefined {
  const named = (name: string): Node =>
    Object.assign(new YAMLMap(), { items: [new Pair(new Scalar('name'), new Scalar(name))] });
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  const items = lines.map((line) => (line.startsWith('{') ? parseValue(line) : named(line)));
  return items.every(Boolean) ? Object.assign(new YAMLSeq(), { items }) : undefined;
}

function eventLine(event: unknown): string {
  if (!isMap(event)) return yamlOf(event);
  const name = event.items.length === 1 && event.get('name');
  if (typeof name === 'string' && /^[^{\n]+$/.test(name)) return name;
  return yamlOf(Object.assign(event.clone(), { flow: true })).replace(/\s*\n\s*/g, ' ');
}

const parse = (text: string, format: Format): Node | undefined => (format === 'yaml' ? parseValue : parseEvents)(text);

export const isReadable = (text: string, format: Format): boolean => !text.trim() || parse(text, format) !== undefined;

export function structuredNode(text: string, format: Format): Node {
  return parse(text, format) ?? Object.assign(new Scalar(text), { tag: unfinished });
}

export function structuredText(node: unknown, format: Format): string {
  if (!node) return '';
  if (isScalar(node) && (node.tag === unfinished || node.value === '')) return String(node.value);
  return format === 'events' && isSeq(node) ? node.items.map(eventLine).join('\n') : yamlOf(node);
}
