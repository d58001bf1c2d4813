import type { Target } from '@qa-agent/proto';

const widestPhone = 480;
const tallestPhone = 960;

/** As the target says, or else for a viewport with a phone's size and shape. */
export function hasTouch({ touch, viewportWidth: width, viewportHeight: height }: Target): boolean {
  const isUpright = width <= widestPhone && height > width;
  const isOnItsSide = height <= widestPhone && width <= tallestPhone && width >= 1.75 * height;
  return touch ?? (isUpright || isOnItsSide);
}
