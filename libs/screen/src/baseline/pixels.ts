// What is painted otherwise in a layout that has not changed. A baseline keeps a few levels of each thing's pixels.
import { Affordance, type Screen, type ScreenBaseline } from '@qa-agent/proto';
import { type Box, overlapOf } from '../phone/box.ts';
import { decode, type Raster } from '../raster.ts';
import type { Difference } from './difference.ts';
import { meets, pairThings } from './pairing.ts';
import { has, nameOf, parseThings, type Sketch, type Thing } from './sketch.ts';

/** The mean red, green and blue, the sharpness, and the brightness of each cell of a grid. */
type Tones = Uint8Array;

const [columns, rows] = [10, 3];
const tonesLength = 4 + columns * rows;
const mostSamples = 4000;
// Levels are out of 255.
const tolerance = { colour: 20, cell: 9, cells: 4, sharpness: 1.5 };

const isCompared = (thing: Thing): boolean => !has(thing, 'l') && !has(thing, 'n');
const pageOf = ({ width, height }: Screen): Box => ({ x: 0, y: 0, width, height });

function tonesIn({ data, info }: Raster, screen: Screen): (box: Box) => Tones {
  const scale = info.width / screen.width;
  return (box) => {
    const scaled = { x: box.x * scale, y: box.y * scale, width: box.width * scale, height: box.height * scale };
    const { x, y, width, height } = overlapOf(scaled, { x: 0, y: 0, width: info.width - 1, height: info.height });
    const step = Math.max(1, Math.floor(Math.sqrt((width * height) / mostSamples)));
    const [sums, counts] = [new Float64Array(tonesLength), new Float64Array(tonesLength)];
    const add = (at: number, level: number): void => {
      sums[at] = (sums[at] ?? 0) + level;
      counts[at] = (counts[at] ?? 0) + 1;
    };
    for (let down = 0; down < height; down += step) {
      for (let across = 0; across < width; across += step) {
        const at = (Math.floor(y + down) * info.width + Math.floor(x + across)) * info.channels;
        for (let channel = 0; channel < 3; channel++) add(channel, data[at + channel] ?? 0);
        const green = data[at + 1] ?? 0;
        add(3, Math.abs(green - (data[at + 1 + info.channels] ?? 0)));
        add(4 + Math.floor((down / height) * rows) * columns + Math.floor((across / width) * columns), green);
      }
    }
    return Uint8Array.from(sums, (sum, at) => Math.round(sum / (counts[at] || 1)));
  };
}

export async function tonesOf(jpeg: Uint8Array, screen: Screen, { things }: Sketch): Promise<Uint8Array> {
  const boxes = [pageOf(screen), ...things.filter(isCompared).map(({ box }) => box)];
  return Buffer.concat(boxes.map(tonesIn(await decode(jpeg), screen)));
}

function differs(was: Tones, now: Tones): boolean {
  const gaps = [...now].map((level, at) => Math.abs(level - (was[at] ?? level)));
  const [dull = 0, sharp = 0] = [was[3] ?? 0, now[3] ?? 0].sort((a, b) => a - b);
  return (
    gaps.slice(0, 3).some((gap) => gap > tolerance.colour) ||
    sharp > (dull + 1) * tolerance.sharpness ||
    gaps.slice(4).filter((gap) => gap > tolerance.cell).length >= tolerance.cells
  );
}

const keptAt = ({ tones }: ScreenBaseline, position: number): Tones =>
  tones.subarray(position * tonesLength, (position + 1) * tonesLength);

/** A test of whether what the baseline has in one box stood out more than what the screenshot has in another. */
export function fadingIn(baseline: ScreenBaseline, screen: Screen, raster: Raster): (was: Box, now: Box) => boolean {
  const [tonesAt, compared] = [tonesIn(raster, screen), parseThings(baseline.things).filter(isCompared)];
  return (was, now) => {
    const position = compared.findIndex(({ box }) => JSON.stringify(box) === JSON.stringify(was));
    const [sharp = 0, dull = 0] = [keptAt(baseline, position + 1)[3], tonesAt(now)[3]];
    return position >= 0 && sharp > (dull + 1) * tolerance.sharpness;
  };
}

const shadeOf = (tones: Tones): string => [...tones].map((level) => Math.round(level / 32)).join('');

/** Data may move everything, but does not also change the font and the colours, as a lost stylesheet does. */
function inOtherStyle(baseline: ScreenBaseline, { font, paint }: Sketch, screen: Screen): Difference[] {
  if (font === baseline.font || paint === baseline.paint) return [];
  const [page, words] = [pageOf(screen), 'nothing is where it was, and the font and colours are different'];
  return [{ kind: 'repainted', key: 'page', words, amount: `${font} ${paint}`, bounds: page, before: page }];
}

/** Pictures, fields, figures and whatever has moved or is new are left out, and with other data so are rows and the page at large. */
export async function repaintsOf(
  baseline: ScreenBaseline,
  sketch: Sketch,
  screen: Screen,
  jpeg: () => Promise<Uint8Array>,
  pointer?: Box,
): Promise<Difference[]> {
  const hasSameTexts = sketch.words === baseline.words;
  // A caret blinks, and a video plays.
  const hasCaret = screen.elements.some(({ focused, accepts }) => focused && accepts.includes(Affordance.EDITABLE));
  const isExplained = !hasSameTexts || hasCaret || sketch.things.some((thing) => has(thing, 'n'));
  if (isExplained && sketch.paint !== '' && sketch.paint === baseline.paint) return [];
  const earlier = parseThings(baseline.things);
  const { pairs, added, lost } = pairThings(earlier, sketch.things);
  const isLive = (thing: Thing): boolean => has(thing, 'p') || has(thing, 'n') || (!hasSameTexts && has(thing, 'l'));
  const live = [...earlier, ...sketch.things].filter(isLive);
  const masks = [...[...live, ...added, ...lost].map(({ box }) => box), ...(pointer ? [pointer] : [])];
  const still = pairs.filter(
    ({ was, now }) =>
      (hasSameTexts || !has(now, 'i')) &&
      JSON.stringify(was.box) === JSON.stringify(now.box) &&
      !masks.some((mask) => meets(mask, now.box)),
  );
  if (still.length === 0 && !hasSameTexts) return inOtherStyle(baseline, sketch, screen);

  const [tonesAt, compared] = [tonesIn(await decode(await jpeg()), screen), earlier.filter(isCompared)];
  const repaints = still.flatMap(({ was, now }): Difference | [] => {
    const [position, tones] = [compared.indexOf(was), tonesAt(now.box)];
    if (position < 0 || !differs(keptAt(baseline, position + 1), tones)) return [];
    const words = `${nameOf(now, screen)} at ${now.box.x},${now.box.y} is painted otherwise`;
    return { kind: 'repainted', key: now.key, words, amount: shadeOf(tones), bounds: now.box, before: now.box };
  });
  const [page, liveArea] = [pageOf(screen), live.reduce((sum, { box }) => sum + box.width * box.height, 0)];
  // Each live thing is counted twice, as it was and as it is.
  const isMostlyStill = hasSameTexts && liveArea < (page.width * page.height) / 10;
  if (repaints.length > 0 || !isMostlyStill || !differs(keptAt(baseline, 0), tonesAt(page))) return repaints;
  const words = 'much of the page is painted otherwise';
  return [{ kind: 'repainted', key: 'page', words, amount: shadeOf(tonesAt(page)), bounds: page, before: page }];
}
