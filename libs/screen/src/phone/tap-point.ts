import { areaOf, type Box, holds, type Position } from './box.ts';

const shares = [0.5, 0.25, 0.75, 0.1, 0.9];

/** The point nearest the middle of `shown` that no smaller control takes: a row's own button, or one that floats. */
export function tapPointIn(shown: Box, own: Box, controls: Box[]): Position {
  const points = shares.flatMap((down) =>
    shares.map((across) => ({
      x: Math.floor(shown.x + shown.width * across),
      y: Math.floor(shown.y + shown.height * down),
    })),
  );
  const isFree = (point: Position): boolean => !controls.some((box) => holds(box, point) && areaOf(box) < areaOf(own));
  return points.find(isFree) ?? (points[0] as Position);
}
