export interface Size {
  width: number;
  height: number;
}

/** The rule of Qwen's vision encoders: sides are multiples of `factor`, and the area is within limits. */
export interface PatchRule {
  factor: number;
  minPixels: number;
  maxPixels: number;
}

/** Shrinks an image until it is within every limit. */
export interface FitRule {
  longSide: number;
  shortSide: number;
  maxPixels: number;
}

export type ResizeRule = PatchRule | FitRule;

const smallestCoarsePixels = 450_000;

/** The size at which to send an image so that the server's own resizing does nothing, and cannot shift a point. */
export function chooseSize(size: Size, rule: ResizeRule): Size {
  return 'factor' in rule ? smartResize(size, rule) : fit(size, rule);
}

/** For a general model, two thirds of each side of a large screen. A specialist keeps the size that it was trained on. */
export function coarser(rule: ResizeRule, { width, height }: Size): ResizeRule {
  if ('factor' in rule) return rule;
  return { ...rule, maxPixels: Math.min(rule.maxPixels, Math.max(smallestCoarsePixels, (width * height * 4) / 9)) };
}

function smartResize({ width, height }: Size, { factor, minPixels, maxPixels }: PatchRule): Size {
  const snap = (scale: (side: number) => number, round: (patches: number) => number): Size => ({
    width: Math.max(1, round(scale(width) / factor)) * factor,
    height: Math.max(1, round(scale(height) / factor)) * factor,
  });
  const nearest = snap((side) => side, roundHalfToEven);
  const area = nearest.width * nearest.height;
  if (area > maxPixels) return snap((side) => side / Math.sqrt((width * height) / maxPixels), Math.floor);
  if (area < minPixels) return snap((side) => side * Math.sqrt(minPixels / (width * height)), Math.ceil);
  return nearest;
}

/** Python's rounding. With Math.round, 720 would become 736 where the server makes it 704. */
function roundHalfToEven(value: number): number {
  return value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

function fit({ width, height }: Size, { longSide, shortSide, maxPixels }: FitRule): Size {
  const shrink = Math.max(
    1,
    Math.max(width, height) / longSide,
    Math.min(width, height) / shortSide,
    Math.sqrt((width * height) / maxPixels),
  );
  // The margin keeps a side that lands on its limit from losing a pixel to floating point.
  const scale = (side: number): number => Math.max(1, Math.floor(side / shrink + 1e-9));
  return { width: scale(width), height: scale(height) };
}
