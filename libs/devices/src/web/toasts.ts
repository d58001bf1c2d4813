// A toast stays for as long as the pointer is on it, so one that comes up under the pointer would never leave.
import { type Element, Grouping, type Rect, type Screen, Visibility } from '@qa-agent/proto';
import type { Spot } from '../device/index.ts';
import type { Position } from './page/api.ts';

const clearancePx = 24;

const holds = (box: Rect | undefined, { x, y }: Position): boolean =>
  box !== undefined && x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;

/** Where to move the pointer, if it was left at `pressed` and a notice has come between it and that element. */
export function spotOffToast({ elements, width, height }: Screen, pressed: Spot): Position | undefined {
  const isNotice = ({ grouping, visibility }: Element): boolean =>
    grouping === Grouping.NOTICE && visibility === Visibility.IN_VIEW;
  const toast = elements.find((element) => isNotice(element) && holds(element.bounds, pressed));
  if (!toast?.bounds) return undefined;
  for (let part = elements.find(({ ref }) => ref === pressed.ref); part; part = elements[part.parent])
    if (part === toast) return undefined;
  const box = toast.bounds;
  const beside = [
    { x: box.x - clearancePx, y: pressed.y },
    { x: box.x + box.width + clearancePx, y: pressed.y },
    { x: pressed.x, y: box.y + box.height + clearancePx },
    { x: pressed.x, y: box.y - clearancePx },
  ].filter(({ x, y }) => x > 0 && y > 0 && x < width && y < height);
  const isTaken = (spot: Position): boolean =>
    elements.some((one) => (isNotice(one) || (one.accepts.length > 0 && !one.scroll)) && holds(one.bounds, spot));
  return beside.find((spot) => !isTaken(spot)) ?? beside[0];
}
