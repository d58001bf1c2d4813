import type { Point, Rect } from '@qa-agent/proto';
import { loadSharp } from '@qa-agent/screen/raster';

export const colours = { expected: '#15803d', baseline: '#2563eb', candidate: '#ea580c' } as const;

/** In the screen's units. */
export interface Mark {
  by: keyof typeof colours;
  box?: Pick<Rect, 'x' | 'y' | 'width' | 'height'>;
  point?: Pick<Point, 'x' | 'y'>;
}

// Each has its own size, so that two marks on one place both show.
const margins = { expected: 2, baseline: 2, candidate: 7 };

function shapesOf({ by, box, point }: Mark): string[] {
  const margin = margins[by];
  const shapes = [
    box &&
      `<rect x="${box.x - margin}" y="${box.y - margin}" width="${box.width + 2 * margin}" height="${box.height + 2 * margin}" rx="3"`,
    point && `<circle cx="${point.x}" cy="${point.y}" r="${margin + 8}"`,
  ];
  return shapes.flatMap((shape) =>
    shape ? [`${shape} stroke="#fff" stroke-width="6"/>`, `${shape} stroke="${colours[by]}" stroke-width="3"/>`] : [],
  );
}

export async function markScreenshot(
  jpeg: Uint8Array,
  screen: { width: number; height: number },
  marks: Mark[],
): Promise<Uint8Array> {
  const sharp = await loadSharp();
  const { width, height } = await sharp(jpeg).metadata();
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" preserveAspectRatio="none" viewBox="0 0 ${screen.width} ${screen.height}" fill="none">${marks.flatMap(shapesOf).join('')}</svg>`;
  return sharp(jpeg)
    .composite([{ input: Buffer.from(svg) }])
    .jpeg()
    .toBuffer();
}
