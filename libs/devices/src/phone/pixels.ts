import type { Screen } from '@qa-agent/proto';
import type { Box } from '@qa-agent/screen/phone';
import { loadSharp } from '@qa-agent/screen/raster';

/** A screenshot that shows just what the screen's coordinates span, in whatever format and scale the phone sent it. */
export async function fitToScreen(image: Buffer, screen: Screen, isInPoints: boolean): Promise<Uint8Array> {
  const sharp = await loadSharp();
  const { width, height } = await sharp(image).metadata();
  const picture = sharp(image);
  // An Android window leaves out the navigation bar, which the screenshot has.
  if (!isInPoints && screen.width > 0 && screen.height > 0)
    picture.extract({ left: 0, top: 0, width: Math.min(width, screen.width), height: Math.min(height, screen.height) });
  return picture.jpeg({ quality: 80 }).toBuffer();
}

const side = 8;

/** For each box, which of its 8 by 8 cells are darker than the middle tone. That outlasts a ripple. */
export async function picturesOf(
  image: Uint8Array,
  screen: Screen,
  isInPoints: boolean,
  boxes: Box[],
): Promise<string[]> {
  const sharp = await loadSharp();
  const { data, info } = await sharp(image).greyscale().raw().toBuffer({ resolveWithObject: true });
  const scale = isInPoints ? info.width / screen.width : 1;
  return boxes.map((box) => {
    const tones = new Array<number>(side * side).fill(0);
    const samples = side * 8;
    for (let row = 0; row < samples; row++) {
      for (let column = 0; column < samples; column++) {
        const x = Math.floor((box.x + (box.width * (column + 0.5)) / samples) * scale);
        const y = Math.floor((box.y + (box.height * (row + 0.5)) / samples) * scale);
        const cell = (row >> 3) * side + (column >> 3);
        tones[cell] = (tones[cell] ?? 0) + (data[(y * info.width + x) * info.channels] ?? 0) / 64;
      }
    }
    const [darkest, lightest] = [Math.min(...tones), Math.max(...tones)];
    if (lightest - darkest < 12) return '';
    const bits = tones.map((tone) => (tone < (darkest + lightest) / 2 ? '1' : '0')).join('');
    return BigInt(`0b${bits}`).toString(16).padStart(16, '0');
  });
}
