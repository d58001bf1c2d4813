import type { OutputInfo } from 'sharp';

/** Three bytes for each pixel, row by row. */
export interface Raster {
  data: Uint8Array;
  info: OutputInfo;
}

/** Loaded late, so that a replay whose screenshots are the same never pays for it. */
export async function loadSharp(): Promise<typeof import('sharp').default> {
  const { default: sharp } = await import('sharp');
  // Each picture comes in a new buffer, so the cache would only hold on to old ones.
  sharp.cache(false);
  return sharp;
}

export const decode = async (jpeg: Uint8Array): Promise<Raster> =>
  (await loadSharp())(jpeg).removeAlpha().raw().toBuffer({ resolveWithObject: true });
