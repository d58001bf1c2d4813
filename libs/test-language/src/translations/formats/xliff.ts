// XLIFF 1.2 and 2.
import { type ChildNode, type Element, hasChildren, isTag, isText } from 'domhandler';
import { mark } from '../placeholders.ts';
import { plain, type Table } from '../table.ts';
import { childrenOf } from './xml.ts';

const codes = new Set(['bpt', 'ept', 'it', 'bx', 'ex', 'sc', 'ec', 'sm', 'em']);
const notBegun = new Set(['new', 'needs-translation', 'initial']);

function contentOf(node: ChildNode | undefined): string {
  if (!node || isText(node)) return node?.data ?? '';
  const inner = hasChildren(node) ? node.children.map(contentOf).join('') : '';
  if (!isTag(node)) return inner;
  const { id = '', equiv = id, ctype, type } = node.attribs;
  if (node.name === 'g' || node.name === 'pc')
    return `<${node.name} id="${encodeURIComponent(id)}">${inner}</${node.name}>`;
  if (node.name !== 'x' && node.name !== 'ph') return codes.has(node.name) ? '' : inner;
  // Angular writes a tag of the page as a placeholder too.
  if (ctype === 'lb' || equiv.startsWith('LINE_BREAK')) return ' ';
  return type === 'fmt' || inner.startsWith('<') || /^(START|CLOSE|TAG)_/.test(equiv) ? '' : mark(equiv);
}

function unitsIn(element: Element): Element[] {
  return childrenOf(element).flatMap((child) =>
    child.name === 'trans-unit' || child.name === 'unit' ? child : unitsIn(child),
  );
}

export function readXliff(root: Element): Table {
  const table: Table = new Map();
  for (const [index, file] of childrenOf(root, 'file').entries()) {
    for (const unit of unitsIn(file).filter(({ attribs }) => attribs.translate !== 'no')) {
      const pieces = unit.name === 'unit' ? childrenOf(unit, 'segment', 'ignorable') : [unit];
      const textOf = (piece: Element, name: string): string => contentOf(childrenOf(piece, name)[0]);
      const source = pieces.map((piece) => textOf(piece, 'source')).join('');
      const target = pieces
        .map((piece) => textOf(piece, 'target') || (piece.name === 'ignorable' ? textOf(piece, 'source') : ''))
        .join('');
      // Tools fill a new unit's target with its source.
      const states = pieces.flatMap((piece) => [piece, ...childrenOf(piece, 'target')]);
      const isCopy = target === source && states.some(({ attribs }) => notBegun.has(attribs.state ?? ''));
      const { id = source, name = id, resname = name } = unit.attribs;
      const key = table.has(resname) ? `${resname} (${file.attribs.original ?? index})` : resname;
      table.set(key, { forms: plain(isCopy ? '' : target), original: plain(source) });
    }
  }
  return table;
}
