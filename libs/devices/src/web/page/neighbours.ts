import { Affordance, Grouping } from '@qa-agent/proto';
import { type Draft, descendants } from './draft.ts';

const farthestLabel = 250;
const farthestShape = 8;

function isBeside(label: Draft, field: Draft): boolean {
  const [a, b] = [label.area, field.area];
  const gapX = Math.max(a.left - b.right, b.left - a.right);
  const gapY = Math.max(a.top - b.bottom, b.top - a.bottom);
  return (gapY < 0 && gapX < farthestLabel) || (gapX < 0 && a.top < b.top && gapY < 24);
}

/** A field with no accessible name is known to a person by the text next to it. */
export function nameFromNeighbours(drafts: Draft[], only?: Set<Draft>): void {
  const leaves = drafts.filter(({ children }) => children.length === 0);
  const items = drafts.filter(({ traits }) => traits.grouping === Grouping.ITEM);
  const inItems = new Set(descendants(items));
  leaves.forEach((field, index) => {
    const { name, text, accepts, checked } = field.traits;
    const takesValue = accepts?.some((kind) => kind !== Affordance.TAPPABLE && kind !== Affordance.SCROLLABLE);
    if (name || text || only?.has(field) === false || (!takesValue && checked === undefined)) return;
    const label = leaves[checked === undefined ? index - 1 : index + 1];
    const isText = label?.traits.role === 'text' || label?.traits.role === 'clickable';
    // A row's title is a thing of its own, to be opened or edited, and not the label of the checkbox before it.
    if (checked !== undefined && inItems.has(field) && label?.element !== field.element.parentElement) return;
    if (label && isText && isBeside(label, field)) field.traits.name = label.traits.text;
  });
}

function liesOn({ area: text }: Draft, { area: shape }: Draft): boolean {
  const [x, y] = [(text.left + text.right) / 2, (text.top + text.bottom) / 2];
  return x > shape.left && x < shape.right && y > shape.top && y < shape.bottom;
}

/** A diagram draws a shape and then its caption, which lets presses through. To a person they are one control. */
export function joinCaptions(siblings: Draft[]): Draft[] {
  const isBlankShape = ({ traits }: Draft): boolean => traits.role === 'clickable' && !traits.text;
  if (!siblings.some(isBlankShape)) return siblings;
  const captioned = new Set<Draft>();
  return siblings.filter((caption, index) => {
    if (caption.traits.role !== 'text' || caption.children.length > 0) return true;
    const shape = siblings
      .slice(Math.max(0, index - farthestShape), index)
      .findLast((earlier) => (isBlankShape(earlier) || captioned.has(earlier)) && liesOn(caption, earlier));
    if (!shape || getComputedStyle(caption.element).pointerEvents !== 'none') return true;
    shape.traits.text = [shape.traits.text, caption.traits.text].filter(Boolean).join(' ');
    captioned.add(shape);
    return false;
  });
}
