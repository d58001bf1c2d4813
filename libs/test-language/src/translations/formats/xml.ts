import { type ChildNode, type Element, isTag } from 'domhandler';
import { XMLValidator } from 'fast-xml-parser';
import { parseDocument } from 'htmlparser2';
import { translationLimits } from '../limits.ts';
import { BadCatalogue, decode } from '../table.ts';

export const childrenOf = ({ children }: { children: ChildNode[] }, ...names: string[]): Element[] =>
  children.filter((node): node is Element => isTag(node) && (names.length === 0 || names.includes(node.name)));

/** The root element. Entities that a file defines are not expanded. */
export function parseXml(bytes: Uint8Array): Element {
  const text = decode(bytes).trimStart();
  const outcome = XMLValidator.validate(text);
  if (outcome !== true)
    throw new BadCatalogue(`it is not valid XML: ${outcome.err.msg.slice(0, 200)}`, outcome.err.line);
  const [root] = childrenOf(parseDocument(text, { xmlMode: true }));
  if (!root) throw new BadCatalogue('it has no XML element');
  let level = [root];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > translationLimits.nesting)
      throw new BadCatalogue(`it is nested more than ${translationLimits.nesting} deep`);
    level = level.flatMap((element) => childrenOf(element));
  }
  return root;
}
