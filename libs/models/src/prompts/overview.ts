// A whole screenshot costs as much as the rest of a question, and the element table already says what is written on it.

import { type Screen, Visibility } from '@qa-agent/proto';
import { loadSharp } from '@qa-agent/screen/raster';
import type { Picture } from '../client/index.ts';

// 640 by 400.
const overviewPixels = 256_000;
const fewestElements = 4;
// Of 255. JPEG noise stays below it, and pale text does not.
const faintestMark = 16;
const marginShare = 0.04;
// The middle of an element that fills the screen stays in the picture.
const leastShare = 0.55;

/** Where the table cannot stand in for the picture. */
export function needsCloseLook(screen: Screen): boolean {
  const inView = screen.elements.filter(({ visibility }) => visibility === Visibility.IN_VIEW);
  return inView.length < fewestElements || inView.some(({ role }) => role === 'canvas');
}

/** Cuts off the empty space under a short page: the rows at the bottom that all look the same. */
export async function withoutEmptyFoot(jpeg: Uint8Array): Promise<{ jpeg: Buffer; height: number }> {
  const sharp = await loadSharp();
  const { data, info } = await sharp(jpeg).raw().toBuffer({ resolveWithObject: true });
  const stride = info.width * info.channels;
  const lastRow = data.subarray(-stride);
  const isLikeLast = (row: number): boolean =>
    lastRow.every((value, at) => Math.abs(value - (data[row * stride + at] ?? 0)) < faintestMark);
  let used = info.height;
  while (used > 0 && isLikeLast(used - 1)) used--;
  const height = Math.round(Math.max(used + info.height * marginShare, info.height * leastShare));
  if (height >= info.height) return { jpeg: Buffer.from(jpeg), height: info.height };
  const top = sharp(jpeg).extract({ left: 0, top: 0, width: info.width, height });
  return { jpeg: await top.jpeg({ quality: 90 }).toBuffer(), height };
}

export async function overviewOf(shot: Picture): Promise<Picture> {
  const sharp = await loadSharp();
  const image = sharp(shot.jpeg);
  const { width, height } = await image.metadata();
  const scale = Math.sqrt(overviewPixels / (width * height));
  if (scale >= 1) return shot;
  const smaller = image.resize(Math.round(width * scale)).jpeg({ quality: 90 });
  return { jpeg: (await withoutEmptyFoot(await smaller.toBuffer())).jpeg };
}
