// Compares how a region looks. A small picture of it averages away what differs between two JPEGs of one screen.

import type { Screen } from '@qa-agent/proto';
import { loadSharp } from './raster.ts';
import { elementAt } from './tree.ts';

const longestSide = 96;
const smallestCellPx = 4;
// Of 255, in any channel of any cell.
const tolerance = 10;

/** A PNG in base64, of as much of the element as is in view. Undefined if none of it is. */
export async function pictureOf(jpeg: Uint8Array, screen: Screen, root: number): Promise<string | undefined> {
  // Loaded here, so that other replays never pay for it.
  const sharp = await loadSharp();
  const whole = { x: 0, y: 0, width: screen.width, height: screen.height };
  const { x, y, width, height } = (root > 0 && elementAt(screen, root).bounds) || whole;
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  const [across, down] = [Math.min(x + width, screen.width) - left, Math.min(y + height, screen.height) - top];
  if (across < smallestCellPx || down < smallestCellPx) return undefined;
  const shot = await sharp(jpeg).metadata();
  const [scaleX, scaleY] = [shot.width / screen.width, shot.height / screen.height];
  const cellPx = Math.max(smallestCellPx, Math.max(across, down) / longestSide);
  const png = await sharp(jpeg)
    .extract({
      left: Math.floor(left * scaleX),
      top: Math.floor(top * scaleY),
      width: Math.floor(across * scaleX),
      height: Math.floor(down * scaleY),
    })
    .resize({ width: Math.ceil(across / cellPx), height: Math.ceil(down / cellPx), fit: 'fill' })
    .removeAlpha()
    .png({ compressionLevel: 9 })
    .toBuffer();
  return png.toString('base64');
}

export async function lookAlike(a: string, b: string): Promise<boolean> {
  const sharp = await loadSharp();
  const [first, second] = await Promise.all(
    [a, b].map((picture) => sharp(Buffer.from(picture, 'base64')).raw().toBuffer({ resolveWithObject: true })),
  );
  if (!first || !second || first.info.width !== second.info.width || first.data.length !== second.data.length)
    return false;
  return first.data.every((level, at) => Math.abs(level - (second.data[at] ?? 0)) <= tolerance);
}
