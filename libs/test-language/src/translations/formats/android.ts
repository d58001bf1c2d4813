import { type ChildNode, type Element, hasChildren, isTag, isText } from 'domhandler';
import { BadCatalogue, type Forms, plain, type Table } from '../table.ts';
import { unescaped } from './escapes.ts';
import { childrenOf } from './xml.ts';

function contentOf(node: ChildNode): string {
  // A quotation mark that is not escaped only keeps white space.
  if (isText(node)) return unescaped(node.data.replace(/\\.|"/gs, (one) => (one === '"' ? '' : one)));
  const inner = hasChildren(node) ? node.children.map(contentOf).join('') : '';
  if (!isTag(node) || ['string', 'item', 'xliff:g'].includes(node.name)) return inner;
  const which = Object.values(node.attribs).join(' ').replace(/["<>]/g, '');
  return `<${node.name} id="${which}">${inner}</${node.name}>`;
}

/** A text such as "@string/save" stands for another, which has its own entry. */
function textOf(element: Element): string {
  const [first] = element.children;
  if (first && isText(first) && /^\s*[@?][\w.:]+\/[\w.]+\s*$/.test(first.data)) return '';
  const text = contentOf(element);
  return element.attribs.formatted === 'false' ? text.replace(/%(?![sd])/g, '%%') : text;
}

export function readAndroid(root: Element): Table {
  if (root.name !== 'resources')
    throw new BadCatalogue(`its root is <${root.name}>, and neither Android's <resources> nor <xliff>`);
  const table: Table = new Map();
  for (const element of childrenOf(root, 'string', 'plurals', 'string-array')) {
    const { name, product, translatable } = element.attribs;
    if (!name) throw new BadCatalogue(`a <${element.name}> has no name`);
    if (translatable === 'false') continue;
    const items = childrenOf(element, 'item');
    if (element.name === 'string-array')
      for (const [index, item] of items.entries()) table.set(`${name}[${index}]`, { forms: plain(textOf(item)) });
    else if (element.name === 'plurals') {
      const forms = items.map((item): Forms[number] => [item.attribs.quantity ?? '', textOf(item)]);
      table.set(`plurals/${name}`, { forms });
    } else table.set(product ? `${name} (${product})` : name, { forms: plain(textOf(element)) });
  }
  return table;
}
