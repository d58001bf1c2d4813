import { Affordance, type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { areaOf, type Box, boxOf, holds } from './box.ts';

export interface Coverage {
  /** The share of the screen, or of an open dialog, from 0 to 1, that lies under a control or something with a label. */
  share: number;
  /** The tallest band with neither. It is blank, or drawn with no view tree. */
  largestGap?: Box;
}

const cells = 100;

export function coverageOf({ elements }: Screen): Coverage {
  const dialog = elements.findLast(
    (part) => part.grouping === Grouping.DIALOG && part.visibility === Visibility.IN_VIEW,
  );
  const { x, y, width, height } = boxOf(dialog ?? elements[0]);
  const parents = new Set(elements.map(({ parent }) => parent));
  const isKnown = (element: Element, index: number): boolean => {
    const { name, text, value, accepts, visibility } = element;
    const isControl = accepts.some((kind) => kind !== Affordance.SCROLLABLE);
    // A canvas is one large view, which says nothing about what is drawn on it.
    const isSurface = !text && !value && areaOf(boxOf(element)) > (width * height) / 3;
    return (
      visibility === Visibility.IN_VIEW && !isSurface && (isControl || (!parents.has(index) && Boolean(name || text)))
    );
  };
  const boxes = elements.filter(isKnown).map(boxOf);
  let [covered, run, longest, end] = [0, 0, 0, 0];
  for (let row = 0; row < cells; row++) {
    const before = covered;
    for (let column = 0; column < cells; column++) {
      const point = { x: x + ((column + 0.5) * width) / cells, y: y + ((row + 0.5) * height) / cells };
      if (boxes.some((box) => holds(box, point))) covered++;
    }
    run = covered === before ? run + 1 : 0;
    if (run > longest) [longest, end] = [run, row + 1];
  }
  const pixels = (rows: number): number => Math.round((rows * height) / cells);
  const gap = { x, y: y + pixels(end - longest), width, height: pixels(longest) };
  return { share: covered / cells ** 2, largestGap: longest >= cells / 5 ? gap : undefined };
}
