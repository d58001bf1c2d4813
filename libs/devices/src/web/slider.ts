// A slider made of plain elements takes no text, so it is moved as a person would: by its keys, and by its thumb.
import { type Delivery, numberIn, type Spot } from '../device/index.ts';
import { splitRef } from './frames.ts';
import { type Hands, leftDown, leftUp } from './hands.ts';

const mostSteps = 500;
// Each key may be a change that the app saves, so a longer way is dragged.
const mostStepsUndragged = 25;
const mostThumbMoves = 12;
const probePx = 24;
// Which key raises it depends on the page's direction and the slider's, so a wrong one is noticed by its result.
const raisingKeys = ['ArrowRight', 'ArrowLeft', 'ArrowUp', 'ArrowDown'];
const loweringKeys = ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp'];

export async function setSlider({ driver, find, pressAt }: Hands, at: Spot, wanted: string): Promise<Delivery> {
  const { frame, local } = splitRef(at.ref);
  const target = numberIn(wanted);
  let value = (await find(at.ref))?.value;
  if (value === undefined || !(await driver.call(frame, 'focus', local))) return { outcome: 'stale' };
  /** NaN where the slider or the text has words for values. */
  const gap = (): number => target - numberIn(value ?? '');
  const isThere = (): boolean => gap() === 0 || value?.toLowerCase() === wanted.toLowerCase();

  async function read(): Promise<void> {
    await driver.call([], 'nextFrame');
    value = (await find(at.ref))?.value;
  }

  /** Answers false if the keys do nothing, or the way is longer than `most` of them. */
  async function step(most: number): Promise<boolean> {
    let hasMoved = false;
    for (const key of gap() < 0 ? loweringKeys : raisingKeys) {
      for (let steps = 0; steps < mostSteps; steps++) {
        if (isThere()) return true;
        const [before, gapBefore] = [value, gap()];
        await driver.press(key);
        await read();
        if (value === before) break;
        hasMoved = true;
        if (Math.abs(gap() / (gapBefore - gap())) > most) return false;
        // It has no such value.
        if (gap() * gapBefore < 0) return true;
        if (Math.abs(gap()) > Math.abs(gapBefore)) break;
      }
    }
    return hasMoved;
  }

  /** Finds out what a pixel is worth, and closes in from there. */
  async function slide(from: Spot): Promise<void> {
    const moveTo = async (axis: 'x' | 'y', by: number): Promise<number> => {
      await driver.mouse([{ kind: 'move', ...from, [axis]: Math.max(from[axis] + by, 0) }]);
      await read();
      return gap();
    };
    await driver.mouse([leftDown]);
    const start = await moveTo('x', 0);
    for (const [axis, probe] of [1, 5].flatMap((far) =>
      (['x', 'y'] as const).flatMap((way) => [1, -1].map((sign) => [way, sign * far * probePx] as const)),
    )) {
      if (isThere() || (await moveTo(axis, probe)) === start) continue;
      let by = probe;
      for (let moves = 0; moves < mostThumbMoves && !isThere() && gap() !== start; moves++) {
        const next = (by * start) / (start - gap());
        if (Math.abs(next - by) < 0.25 || !(Math.abs(next) < 5000)) break;
        by = next;
        await moveTo(axis, by);
      }
      break;
    }
    await driver.mouse([leftUp]);
  }

  if ((await step(mostStepsUndragged)) || Number.isNaN(gap())) return { outcome: 'delivered' };
  // A thumb may glide to where the keys have put it.
  for (let tries = 0; tries < 30; tries++) {
    const { tapPoint, moving } = (await find(at.ref)) ?? {};
    const thumb = tapPoint && !moving && { ref: at.ref, x: tapPoint.x, y: tapPoint.y };
    if (thumb && (await pressAt(thumb, () => slide(thumb))).outcome === 'delivered') break;
    await read();
  }
  await read();
  if (!isThere() && (await driver.call(frame, 'focus', local))) await step(mostSteps);
  return { outcome: 'delivered' };
}
