// A canvas has no tree, so its pixels say what is at a point and whether an action changed anything.

import { type Element, Grouping, type Locator, type Rect, type Screen } from '@qa-agent/proto';
import { elementAt, holdsPoint, nearest } from '@qa-agent/screen';
import { loadSharp } from '@qa-agent/screen/raster';
import type { Capture } from '../lease/capture.ts';
import type { Lease } from '../lease/lease.ts';

const patchSize = 32;
const cells = 4;
// In sixteenths of a colour channel, on average. JPEG noise and another pixel ratio stay below it.
const mostDifference = 1;
// A focus ring or a shadow reaches this far beyond its element.
const haloPx = 20;

export const isDrawn = (element: Element | undefined): boolean =>
  element?.role === 'canvas' || element?.role === 'hotspot';

async function sample(
  jpeg: Uint8Array,
  screen: Screen,
  box: { x: number; y: number; width: number; height: number },
  size: number,
): Promise<Buffer> {
  const sharp = await loadSharp();
  const left = Math.round(Math.min(Math.max(box.x, 0), screen.width - 2));
  const top = Math.round(Math.min(Math.max(box.y, 0), screen.height - 2));
  const region = {
    left,
    top,
    width: Math.round(Math.min(box.width, screen.width - left)),
    height: Math.round(Math.min(box.height, screen.height - top)),
  };
  return sharp(jpeg)
    .resize(screen.width, screen.height, { fit: 'fill' })
    .extract(region)
    .toBuffer()
    .then((crop) => sharp(crop).resize(size, size, { fit: 'fill' }).removeAlpha().raw().toBuffer());
}

/** The colours around a locator's point, a hexadecimal digit to a channel. */
export async function patchAt(
  lease: Lease,
  { screen, ref }: Capture,
  { bounds }: Element,
  { offset }: Locator,
): Promise<string> {
  if (!bounds || !offset || !ref.screenshotKey) return '';
  const [x, y] = [
    bounds.x + bounds.width * offset.x - patchSize / 2,
    bounds.y + bounds.height * offset.y - patchSize / 2,
  ];
  const pixels = await sample(
    await lease.artifacts.get(ref.screenshotKey),
    screen,
    { x, y, width: patchSize, height: patchSize },
    cells,
  );
  return [...pixels].map((channel) => (channel >> 4).toString(16)).join('');
}

export function looksAlike(a: string, b: string): boolean {
  const differences = [...a].map((digit, at) =>
    Math.abs(Number.parseInt(digit, 16) - Number.parseInt(b.charAt(at), 16)),
  );
  return a.length === b.length && differences.reduce((sum, one) => sum + one, 0) <= mostDifference * a.length;
}

const gridSize = 256;

/** Whether the screen is drawn differently now than in `before`, outside the `ignored` places. */
export async function wasRedrawn(lease: Lease, { screen, ref }: Capture, ignored: Rect[] = []): Promise<boolean> {
  if (!ref.screenshotKey) return ignored.length === 0;
  const whole = { x: 0, y: 0, width: screen.width, height: screen.height };
  const shots = [await lease.artifacts.get(ref.screenshotKey), await lease.device.screenshot()];
  // A screen that could be captured has given way to one that cannot.
  if (shots.some(({ length }) => length === 0)) return true;
  const [was, is] = await Promise.all(shots.map((jpeg) => sample(jpeg, screen, whole, gridSize)));
  const counts = (at: number): boolean => {
    const cell = Math.floor(at / 3);
    const [x, y] = [(cell % gridSize) * screen.width, Math.floor(cell / gridSize) * screen.height];
    return !ignored.some((bounds) => holdsPoint(bounds, { x: x / gridSize, y: y / gridSize }, haloPx));
  };
  return was?.some((channel, at) => Math.abs(channel - (is?.[at] ?? 0)) > 24 && counts(at)) ?? true;
}

/** Where pixels change whatever a control does: under the pointer and the focus, now and before, and in clocks and masks. */
export function restlessPlaces(lease: Lease, screen: Screen): Rect[] {
  const pointedAt = new Set(lease.history.slice(-2).map(({ element }) => element?.ref));
  const places = screen.elements.flatMap(({ ref, focused, ticking, moving, text, value }, at) => {
    if (pointedAt.has(ref)) return [at, nearest(screen, at, Grouping.ITEM) ?? at];
    return focused || ticking || moving || (text + value).includes('${secret.') ? [at] : [];
  });
  return places.flatMap((at) => elementAt(screen, at).bounds ?? []);
}
