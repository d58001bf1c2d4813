import { Affordance } from '@qa-agent/proto';
import type { Draft } from './draft.ts';

const farthestLabel = 250;

function isBeside(label: Draft, field: Draft): boolean {
  const [a, b] = [label.area, field.area];
  const gapX = Math.max(a.left - b.right, b.left - a.right);
  const gapY = Math.max(a.top - b.bottom, b.top - a.bottom);
  return (gapY < 0 && gapX < farthestLabel) || (gapX < 0 && a.top < b.top && gapY < 24);
}

/** A field with no accessible name is known to a person by the text next to it. */
export function nameFromNeighbours(drafts: Draft[]): void {
  const leaves = drafts.filter(({ children }) => children.length === 0);
  leaves.forEach((field, index) => {
    const { name, text, accepts, checked } = field.traits;
    const takesValue = accepts?.some((kind) => kind !== Affordance.TAPPABLE && kind !== Affordance.SCROLLABLE);
    if (name || text || (!takesValue && checked === undefined)) return;
    const label = leaves[checked === undefined ? index - 1 : index + 1];
    const isText = label?.traits.role === 'text' || label?.traits.role === 'clickable';
    if (label && isText && isBeside(label, field)) field.traits.name = label.traits.text;
  });
}
