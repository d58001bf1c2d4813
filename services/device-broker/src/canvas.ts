// A canvas has no tree, so its pixels say what is at a point and whether an action changed anything.
import type { Element, Locator, Screen } from '@qa-agent/proto';
import type { Capture } from './evidence.ts';
import type { Lease } from './lease.ts';

const patchSize = 32;
const cells = 4;
// In sixteenths of a colour channel, on average. JPEG noise and another pixel ratio stay below it.
const mostDifference = 1;

export const isDrawn = (element: Element | undefined): boolean =>
  element?.role === 'canvas' || element?.role === 'hotspot';

async function sample(
  jpeg: Uint8Array,
  screen: Screen,
  box: { x: number; y: number; width: number; height: number },
  size: number,
): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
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

/** Whether the screen is drawn differently now than in `before`. */
export async function wasRedrawn(lease: Lease, { screen, ref }: Capture): Promise<boolean> {
  if (!ref.screenshotKey) return true;
  const whole = { x: 0, y: 0, width: screen.width, height: screen.height };
  const shots = [await lease.artifacts.get(ref.screenshotKey), await lease.device.screenshot()];
  const [was, is] = await Promise.all(shots.map((jpeg) => sample(jpeg, screen, whole, 256)));
  return was?.some((channel, at) => Math.abs(channel - (is?.[at] ?? 0)) > 24) ?? true;
}
