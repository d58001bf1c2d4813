// The small picture in a baseline, and what is painted otherwise in a layout that has not changed.
import type { Screen, ScreenBaseline } from '@qa-agent/proto';
import type { Box } from '../phone/box.ts';
import type { Difference } from './differences.ts';
import { meets, pairThings } from './pairing.ts';
import { has, nameOf, parseThings, type Sketch } from './sketch.ts';

type Size = Pick<Screen, 'width' | 'height'>;

const thumbnailPixels = 130_000;
const thumbnailQuality = 35;
const cellsInPicture = 14_400;
// Of 255, in any channel. Compressing the thumbnail costs up to half of this.
const tolerance = 40;
const leastShare = { ofThing: 0.3, ofPage: 0.1 };

// Loaded late, so that a replay whose screenshots are the same never pays for it.
const loadSharp = async (): Promise<typeof import('sharp').default> => (await import('sharp')).default;

function scaled({ width, height }: Size, pixels: number): Size {
  const scale = Math.min(1, Math.sqrt(pixels / (width * height)));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

export async function thumbnailOf(jpeg: Uint8Array, screen: Size): Promise<Uint8Array> {
  const picture = (await loadSharp())(jpeg).resize({ ...scaled(screen, thumbnailPixels), fit: 'fill' });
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

/** Pictures, fields, figures and whatever has moved or is new are left out, and with other data so are rows and the page at large. */
export async function repaintsOf(
  baseline: ScreenBaseline,
  sketch: Sketch,
  screen: Screen,
  jpeg: () => Promise<Uint8Array>,
  pointer?: Box,
): Promise<Difference[]> {
  const earlier = parseThings(baseline.things);
  const { pairs, added, lost } = pairThings(earlier, sketch.things);
  const hasSameTexts = sketch.words === baseline.words;
  const live = [...earlier, ...sketch.things].filter((thing) => has(thing, 'l') || has(thing, 'n'));
  const masks = [...[...live, ...added, ...lost].map(({ box }) => box), ...(pointer ? [pointer] : [])];
  const still = pairs.filter(
    ({ was, now }) =>
      (hasSameTexts || !has(now, 'i')) &&
      JSON.stringify(was.box) === JSON.stringify(now.box) &&
      !masks.some((mask) => meets(mask, now.box)),
  );
  if (still.length === 0 && !hasSameTexts) return [];

  const [sharp, grid] = [await loadSharp(), scaled(screen, cellsInPicture)];
  const cellsOf = (picture: Uint8Array): Promise<Buffer> =>
    sharp(picture)
      .resize({ ...grid, fit: 'fill', kernel: 'linear' })
      .removeAlpha()
      .toColourspace('srgb')
      .raw()
      .toBuffer();
  const [before, after] = await Promise.all([cellsOf(baseline.picture), jpeg().then(cellsOf)]);
  const scale = grid.width / screen.width;
  function cellsIn({ x, y, width, height }: Box): number[] {
    const cells: number[] = [];
    const [left, right] = [Math.max(0, Math.floor(x * scale)), Math.min(grid.width, (x + width) * scale)];
    for (let row = Math.max(0, Math.floor(y * scale)); row < Math.min(grid.height, (y + height) * scale); row++)
      for (let column = left; column < right; column++) cells.push(row * grid.width + column);
    return cells;
  }
  const differs = (cell: number): boolean =>
    [0, 1, 2].some(
      (channel) => Math.abs((before[cell * 3 + channel] ?? 0) - (after[cell * 3 + channel] ?? 0)) > tolerance,
    );
  const shadeOf = (cells: number[]): string =>
    [0, 1, 2]
      .map((channel) =>
        Math.round(cells.reduce((sum, cell) => sum + (after[cell * 3 + channel] ?? 0), 0) / cells.length / 32),
      )
      .join();

  const repaints = still.flatMap(({ now }): Difference | [] => {
    const cells = cellsIn(now.box);
    const changed = cells.filter(differs);
    if (changed.length < Math.max(3, cells.length * leastShare.ofThing)) return [];
    const words = `${nameOf(now, screen)} at ${now.box.x},${now.box.y} is painted otherwise`;
    return { kind: 'repainted', key: now.key, words, amount: shadeOf(changed), bounds: now.box, before: now.box };
  });
  if (repaints.length > 0 || !hasSameTexts) return repaints;
  const [page, masked] = [{ x: 0, y: 0, width: screen.width, height: screen.height }, new Set(masks.flatMap(cellsIn))];
  const changed = cellsIn(page).filter((cell) => !masked.has(cell) && differs(cell));
  if (changed.length < grid.width * grid.height * leastShare.ofPage) return [];
  const words = 'much of the page is painted otherwise';
  return [{ kind: 'repainted', key: 'page', words, amount: shadeOf(changed), bounds: page, before: page }];
}
