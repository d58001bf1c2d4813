// A grid drops the cell that names a row once that has scrolled out sideways. A person keeps a finger on the row.
import { Grouping, type Screen } from '@qa-agent/proto';
import { ancestorsOf, elementAt, isInside, nearest, sameLabel } from '@qa-agent/screen';
import type { Wanted } from './resolve.ts';

/** How far down its list the row is, and how far that is scrolled sideways. */
function placeOf(screen: Screen, row: number): { y: number; scrollX: number } {
  const scrolled = (axis: 'x' | 'y'): number =>
    ancestorsOf(screen, row).reduce((sum, at) => sum + (elementAt(screen, at).scroll?.[axis] ?? 0), 0);
  return { y: (elementAt(screen, row).bounds?.y ?? 0) + scrolled('y'), scrollX: scrolled('x') };
}

export class HeldRow {
  readonly #title: string;
  #row: ({ ref: string } & ReturnType<typeof placeOf>) | undefined;

  constructor(title: string) {
    this.#title = title;
  }

  /** The same element, named by the row itself if the row's title has been scrolled away. */
  narrow(screen: Screen, wanted: Wanted): Wanted {
    if (!this.#title || wanted.locator.signature || !screen.elements.some(({ scrollLimit }) => scrollLimit?.x))
      return wanted;
    const titles = screen.elements.flatMap(({ text }, at) => (text && sameLabel(text, this.#title) ? at : []));
    if (titles.length > 0) {
      const [row, ...others] = new Set(titles.map((at) => nearest(screen, at, Grouping.ITEM)));
      const isOne = row !== undefined && others.length === 0;
      this.#row = isOne ? { ref: elementAt(screen, row).ref, ...placeOf(screen, row) } : undefined;
      return wanted;
    }
    const row = screen.elements.findIndex(({ ref }) => ref === this.#row?.ref);
    const place = row < 0 ? undefined : placeOf(screen, row);
    if (!place || !this.#row || Math.abs(place.y - this.#row.y) > 2 || place.scrollX === this.#row.scrollX)
      return wanted;
    return { ...wanted, locator: { ...wanted.locator, within: '' }, among: (_, at) => isInside(screen, at, row) };
  }
}
