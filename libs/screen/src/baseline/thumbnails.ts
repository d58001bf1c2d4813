// The small picture in a baseline, which is a report's and a model's "before".

import type { Screen } from '@qa-agent/proto';
import { loadSharp, openScreenshot } from '../raster.ts';

type Size = Pick<Screen, 'width' | 'height'>;

const thumbnailPixels = 130_000;
const thumbnailQuality = 35;

function scaled({ width, height }: Size, pixels: number): Size {
  const scale = Math.min(1, Math.sqrt(pixels / (width * height)));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

export async function thumbnailOf(jpeg: Uint8Array, screen: Size): Promise<Uint8Array> {
  const picture = (await openScreenshot(jpeg)).resize({ ...scaled(screen, thumbnailPixels), fit: 'fill' });
  return picture.webp({ quality: thumbnailQuality, effort: 2 }).toBuffer();
}

/** As large as the screen, for a report or a model. */
export async function thumbnailAsJpeg(thumbnail: Uint8Array, { width, height }: Size): Promise<Uint8Array> {
  const size = scaled({ width, height }, thumbnailPixels * 4);
  return (await loadSharp())(thumbnail)
    .resize({ ...size, fit: 'fill' })
    .jpeg()
    .toBuffer();
}
