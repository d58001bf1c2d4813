import { Affordance, type Screen } from '@qa-agent/proto';
import { elementAt, endOf, labelOf } from './tree.ts';

const smallestSurfacePx = 64;

/** A canvas, or a large blank or drawn area such as a chart: nothing in the tree tells its places apart. */
export function isSurface(screen: Screen, index: number): boolean {
  const element = elementAt(screen, index);
  const { width = 0, height = 0 } = element.bounds ?? {};
  const isBare =
    !labelOf(element) && !element.accepts.includes(Affordance.EDITABLE) && endOf(screen, index) === index + 1;
  return element.role === 'canvas' || (isBare && Math.min(width, height) >= smallestSurfacePx);
}
