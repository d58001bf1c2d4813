import type { Element, Point, Rect } from '@qa-agent/proto';

export type Box = Pick<Rect, 'x' | 'y' | 'width' | 'height'>;
export type Position = Pick<Point, 'x' | 'y'>;

export const noBox: Box = { x: 0, y: 0, width: 0, height: 0 };

export const boxOf = (element: Element | undefined): Box => element?.bounds ?? noBox;
export const isEmpty = ({ width, height }: Box): boolean => width <= 0 || height <= 0;
export const areaOf = (box: Box): number => (isEmpty(box) ? 0 : box.width * box.height);
export const centreOf = ({ x, y, width, height }: Box): Position => ({ x: x + width / 2, y: y + height / 2 });

export function holds({ x, y, width, height }: Box, point: Position): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

export function overlapOf(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: Math.max(right - x, 0), height: Math.max(bottom - y, 0) };
}
