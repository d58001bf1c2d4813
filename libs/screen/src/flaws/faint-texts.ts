// Contrast as a screenshot shows it, which is all that a phone tells.
import { type Screen, Visibility } from '@qa-agent/proto';
import type { Box } from '../phone/box.ts';
import { decode, type Raster } from '../raster.ts';
import { maskVarying } from '../varying.ts';
import type { VisualFlaw } from './flaw.ts';
import { inWords } from './wording.ts';

// WCAG asks 4.5 of small text. Thin strokes in a JPEG read lighter than they are, so only clear cases are reported.
const leastContrast = 2.5;

const linear = Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** Between the lightest and the darkest pixel of a box, as far as the limit. Undefined for a box that leaves the screen. */
export function contrastsIn(screen: Screen, { data, info }: Raster): (box: Box) => number | undefined {
  const scale = info.width / screen.width;
  const luminanceAt = (x: number, y: number): number => {
    const [r = 0, g = 0, b = 0] = [0, 1, 2].map((channel) => linear[data[(y * info.width + x) * 3 + channel] ?? 0]);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  return (bounds) => {
    const [left, top, right, bottom] = [bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height].map(
      (edge) => Math.round(edge * scale),
    ) as [number, number, number, number];
    if (left < 0 || top < 0 || right > info.width || bottom > info.height) return undefined;
    let [darkest, lightest] = [1, 0];
    for (let y = top; y < bottom && (lightest + 0.05) / (darkest + 0.05) < leastContrast; y++) {
      for (let x = left; x < right; x++)
        [darkest, lightest] = [Math.min(darkest, luminanceAt(x, y)), Math.max(lightest, luminanceAt(x, y))];
    }
    return (lightest + 0.05) / (darkest + 0.05);
  };
}

export async function faintTexts(screen: Screen, jpeg: Uint8Array): Promise<VisualFlaw[]> {
  const contrastIn = contrastsIn(screen, await decode(jpeg));
  return screen.elements.flatMap((element, index): VisualFlaw | [] => {
    const { bounds, text, visibility, disabled, moving, parent } = element;
    // Masked secrets are one colour, and disabled or fading text is meant to be faint.
    const isMeant =
      disabled ||
      moving ||
      screen.elements[parent]?.disabled ||
      screen.elements[parent]?.revision ||
      text.includes('${secret.');
    if (!bounds || visibility !== Visibility.IN_VIEW || !/[\p{L}\p{N}]{3}/u.test(text) || isMeant) return [];
    const contrast = contrastIn(bounds) ?? leastContrast;
    // With no difference at all, the tree and the screenshot are of different moments.
    const isFaint = contrast > 1.05 && contrast < leastContrast;
    return isFaint
      ? {
          rule: 'contrast',
          message: `${inWords(element)} is too faint: its contrast is under ${leastContrast} to 1, where WCAG asks for 4.5`,
          cause: `${element.role} ${maskVarying(text)}`,
          bounds,
          elements: [index],
          extent: contrast,
        }
      : [];
  });
}
