// Reads the value that a caption stands for.
import { Affordance, type Element, Grouping, type Screen } from '@qa-agent/proto';
import { sameLabel } from './text.ts';
import { ancestorsOf, elementAt, endOf, nearest, onOneLine } from './tree.ts';

const farthestBelow = 40;
// That of a `dd`, which may begin past the end of a short term.
const deepestIndent = 40;
const mostPartsSkipped = 10;

/** "$30" from "Total: $30". */
export function afterCaption(text: string, caption: string): string | undefined {
  const colon = text.search(/[:：]/);
  return (colon > 0 && sameLabel(text.slice(0, colon), caption) && text.slice(colon + 1).trim()) || undefined;
}

export function isJustBelow({ bounds: above }: Element, { bounds: below }: Element): boolean {
  if (!above || !below) return false;
  const gap = below.y - above.y - above.height;
  const overlaps = below.x < above.x + above.width && above.x < below.x + below.width;
  const indent = Math.min(Math.abs(below.x - above.x), Math.abs(below.x + below.width - above.x - above.width));
  return gap > -above.height / 2 && gap <= farthestBelow && (overlaps || Math.round(indent) <= deepestIndent);
}

/** What follows the caption in its own row or card, or else the figure above it on a tile that holds just the two. */
function captioned(screen: Screen, index: number): Element | undefined {
  const caption = elementAt(screen, index);
  const saysSomething = ({ text, value }: Element): boolean => Boolean(text || value);
  const previous = screen.elements[index - 1];
  const isTile = caption.parent > 0 && caption.parent === index - 2 && endOf(screen, caption.parent) === index + 1;
  if (isTile && previous && /\p{N}/u.test(previous.text) && isJustBelow(previous, caption)) return previous;
  const start = endOf(screen, index);
  const offset = screen.elements.slice(start, start + mostPartsSkipped).findIndex(saysSomething);
  const next = screen.elements[offset < 0 ? -1 : start + offset];
  const term = ancestorsOf(screen, index).find((at) => elementAt(screen, at).role === 'term');
  const item = term ?? nearest(screen, index, Grouping.ITEM);
  if (!next || (item !== undefined && start + offset >= endOf(screen, item))) return undefined;
  // A caption whose value is empty is followed by the next caption.
  if (/[:：]$/.test(next.text)) return undefined;
  return onOneLine(caption.bounds, next.bounds) || isJustBelow(caption, next) ? next : undefined;
}

/** The value of the element that was found for `label`, or undefined if it is a caption with nothing to it. */
export function valueFor(screen: Screen, index: number, label: string): string | undefined {
  const { accepts, name, text, value, role } = elementAt(screen, index);
  if (role.endsWith('box') || accepts.includes(Affordance.EDITABLE)) return value;
  const own = text || name;
  if (!sameLabel(own, label)) return afterCaption(own, label) ?? own;
  if (name && !sameLabel(name, own)) return own;
  const found = captioned(screen, index);
  return found && (found.text || found.value);
}
