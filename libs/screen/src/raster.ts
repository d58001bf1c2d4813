import type { OutputInfo } from 'sharp';

/** Three bytes for each pixel, row by row. */
export interface Raster {
  data: Uint8Array;
  info: OutputInfo;
}

// Loaded late, so that a replay whose screenshots are the same never pays for it.
export const loadSharp = async (): Promise<typeof import('sharp').default> => (await import('sharp')).default;

export const decode = async (jpeg: Uint8Array): Promise<Raster> =>
  (await loadSharp())(jpeg).removeAlpha().raw().toBuffer({ resolveWithObject: true });
