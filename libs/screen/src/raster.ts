import type { OutputInfo, Sharp } from 'sharp';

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

/** Chromium marks a screenshot as sRGB. Converting that to sRGB changes nothing visible, and costs three times the decoding. */
export const openScreenshot = async (jpeg: Uint8Array): Promise<Sharp> =>
  (await loadSharp())(jpeg, { ignoreIcc: true });

export const decode = async (jpeg: Uint8Array): Promise<Raster> =>
  (await openScreenshot(jpeg)).removeAlpha().raw().toBuffer({ resolveWithObject: true });
