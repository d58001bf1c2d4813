import type { Element, Rect } from '@qa-agent/proto';
import type { CSSProperties } from 'react';

export const areaOf = ({ bounds }: Element): number => (bounds ? bounds.width * bounds.height : 0);

/** Lays a box over a picture of a screen, at whatever size that is drawn. */
export function placedAt(bounds: Rect | undefined, screen: { width: number; height: number }): CSSProperties {
  const { x = 0, y = 0, width = 0, height = 0 } = bounds ?? {};
  const [across, down] = [100 / screen.width, 100 / screen.height];
  return { left: `${x * across}%`, top: `${y * down}%`, width: `${width * across}%`, height: `${height * down}%` };
}
