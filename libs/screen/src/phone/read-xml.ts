import { XMLParser, XMLValidator } from 'fast-xml-parser';

export interface XmlNode {
  tag: string;
  attributes: Readonly<Record<string, string | undefined>>;
  children: XmlNode[];
}

/** The text is not a view tree that can be read. */
export class BadDump extends Error {
  override name = 'BadDump';
}

export const largestDumpBytes = 8 * 1024 * 1024;
const mostNodes = 10_000;
const deepest = 500;
const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

// Android writes an emoji as two references to surrogates, which XML forbids and parsers leave alone.
function decode(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g, (whole, name, number) => {
    const code = Number(`0${number}`);
    return name ? (entities[name] ?? whole) : code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  processEntities: false,
  trimValues: false,
  ignoreDeclaration: true,
  ignorePiTags: true,
  maxNestedTags: deepest,
  attributeValueProcessor: (_name, value) => decode(value),
});

function toNodes(parsed: Record<string, unknown>[]): XmlNode[] {
  return parsed.flatMap((entry) => {
    const tag = Object.keys(entry).find((key) => key !== ':@' && key !== '#text');
    const attributes = (entry[':@'] ?? {}) as XmlNode['attributes'];
    return tag ? [{ tag, attributes, children: toNodes(entry[tag] as Record<string, unknown>[]) }] : [];
  });
}

export function readXml(source: string): XmlNode {
  if (source.length > largestDumpBytes) throw new BadDump(`it is larger than ${largestDumpBytes / 1024 / 1024} MB`);
  if (!source.trimStart().startsWith('<')) throw new BadDump(source.trim() ? 'it is not XML' : 'it is empty');
  if (/<!(DOCTYPE|ENTITY)/i.test(source)) throw new BadDump('it has a DOCTYPE, which no view tree has');
  if ((source.match(/<[^/]/g)?.length ?? 0) > mostNodes) throw new BadDump(`it has more than ${mostNodes} nodes`);
  // `uiautomator dump /dev/tty` adds a line of its own. The spelling is Android's.
  const xml = source.replace(/UI hierchary dumped to: \S+\s*$/, '').trim();
  const validity = XMLValidator.validate(xml);
  if (validity !== true)
    throw new BadDump(`its XML is malformed at line ${validity.err.line}: ${validity.err.msg.slice(0, 120)}`);
  let roots: XmlNode[];
  try {
    roots = toNodes(parser.parse(xml));
  } catch (error) {
    const { message } = error as Error;
    throw new BadDump(/nested/i.test(message) ? `it is nested deeper than ${deepest}` : message.slice(0, 120));
  }
  if (!roots[0] || roots.length > 1) throw new BadDump('it must have one root element');
  return roots[0];
}

export function* nodesOf(node: XmlNode): Generator<XmlNode> {
  for (const pending = [node]; pending.length > 0; ) {
    const next = pending.pop() as XmlNode;
    yield next;
    pending.push(...next.children.toReversed());
  }
}
