import { loadSharp } from '@qa-agent/screen/raster';
import { chooseSize, type ResizeRule, type Size } from './image-size.ts';

export async function resizeScreenshot(jpeg: Buffer, rule: ResizeRule): Promise<{ jpeg: Buffer; size: Size }> {
  // Loaded here, so that a replay never pays for it.
  const sharp = await loadSharp();
  const image = sharp(jpeg);
  const original = await image.metadata();
  const size = chooseSize(original, rule);
  if (size.width === original.width && size.height === original.height) return { jpeg, size };
  return {
    jpeg: await image
      .resize({ ...size, fit: 'fill' })
      .jpeg({ quality: 90 })
      .toBuffer(),
    size,
  };
}
