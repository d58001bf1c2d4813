import type { Spot } from '@qa-agent/devices';
import type { Element, Locator } from '@qa-agent/proto';
import { centreOf } from '@qa-agent/screen';
import { deviceRefOf } from '../lease/hotspots.ts';

export function spotOn({ ref: own, bounds, tapPoint }: Element, locator?: Locator): Spot {
  const ref = deviceRefOf(own);
  const { offset } = locator ?? {};
  if (offset && bounds) return { ref, x: bounds.x + bounds.width * offset.x, y: bounds.y + bounds.height * offset.y };
  const { x, y } = tapPoint ?? centreOf(bounds);
  return { ref, x, y };
}
