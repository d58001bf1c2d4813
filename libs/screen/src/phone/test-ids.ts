// Gives each view's id to the element that stands for it, since most views do not come through simplifying.
import type { Element } from '@qa-agent/proto';
import { selectorName } from '../selectors.ts';
import { isControl } from '../tree.ts';
import type { Box } from './box.ts';
import type { View } from './view.ts';

interface Source {
  id: string;
  box: Box;
  children: Source[];
}

/** Taken before simplifying, which moves views about. A view keeps its box through that. */
export const idsOf = (views: View[]): Source[] =>
  views.map(({ id, box, children }) => ({ id, box, children: idsOf(children) }));

/** A view with nothing to show for it is counted on the page, so that it is never called absent. */
export function markTestIds(
  sources: Source[],
  elementsByBox: Map<Box, Element>,
  page: Element,
  around = page,
): Element | undefined {
  let first: Element | undefined;
  for (const { id, box, children } of sources) {
    const own = elementsByBox.get(box);
    const inner = markTestIds(children, elementsByBox, page, own ? (isControl(own) ? own : page) : around);
    if (id) (own ?? inner ?? around).selectors.push(selectorName({ by: 'test-id', value: id }));
    first ??= own ?? inner;
  }
  return first;
}
