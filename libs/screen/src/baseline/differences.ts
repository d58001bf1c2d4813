// What has changed in a layout, beyond what other data would change.
import type { Screen, ScreenBaseline } from '@qa-agent/proto';
import type { Box } from '../phone/box.ts';
import type { Difference } from './difference.ts';
import { meets, type Pair, type Pairing, pairThings, sharesLine } from './pairing.ts';
import { restyled } from './restyled.ts';
import { has, nameOf, parseThings, type Sketch, sumOf, type Thing } from './sketch.ts';

// With the very same texts, and with others.
const samePx = 6;
const otherData = { growth: 1.5, pictureGrowth: 1.25, sidewaysPx: 48, offLinePx: 10 };
const slight = { growth: 1.25, px: 32 };
const leastGoneFromRows = 3;

const growthOf = (was: number, now: number): number => Math.max(was, now) / Math.max(1, Math.min(was, now));
const sizeGrowth = ({ was, now }: Pair): number =>
  Math.max(growthOf(was.box.width, now.box.width), growthOf(was.box.height, now.box.height));
const middleOf = ({ y, height }: Box): number => y + height / 2;
const coarse = (...pixels: number[]): string => pixels.map((px) => Math.round(px / 16)).join();

/** Most of its fixed things, or of its fixed controls, are still there. */
export function isSameScreen(baseline: ScreenBaseline, { keys }: Sketch): boolean {
  const all = parseThings(baseline.things).filter((thing) => !has(thing, 'n'));
  const fixed = all.filter((thing) => !has(thing, 'i'));
  const stays = (things: Thing[]): boolean => things.filter(({ key }) => keys.has(key)).length * 2 >= things.length;
  return (
    stays(all) ||
    stays(fixed) ||
    stays(fixed.some((one) => has(one, 'c')) ? fixed.filter((one) => has(one, 'c')) : fixed)
  );
}

function resized({ was, now }: Pair, screen: Screen): Difference {
  const words = `${nameOf(now, screen)} was ${was.box.width}x${was.box.height} px, and is ${now.box.width}x${now.box.height}`;
  const amount = coarse(now.box.width - was.box.width, now.box.height - was.box.height);
  return { kind: 'resized', key: now.key, words, amount, bounds: now.box, before: was.box };
}

function moved({ was, now }: Pair, screen: Screen): Difference {
  const words = `${nameOf(now, screen)} has moved from ${was.box.x},${was.box.y} to ${now.box.x},${now.box.y}`;
  const amount = coarse(now.box.x - was.box.x, now.box.y - was.box.y);
  return { kind: 'moved', key: now.key, words, amount, bounds: now.box, before: was.box };
}

const gone = ({ key, box, traits }: Thing, how: string): Difference => {
  const what = traits.includes('p') ? 'an image' : traits.includes('c') ? 'a control' : 'a text';
  const words = `${what} of ${box.width}x${box.height} px at ${box.x},${box.y} ${how}`;
  return { kind: 'gone', key, words, amount: '', bounds: box, before: box };
};

/** Tabs and buttons come out a little wider or narrower from one load to the next, and nudge the rest of their line along. */
function withoutNudges(pairs: Pair[]): Pair[] {
  const gapOf = ({ was, now }: Pair, side: keyof Box): number => Math.abs(was.box[side] - now.box[side]);
  const isMuchAsItWas = (pair: Pair): boolean =>
    Math.max(gapOf(pair, 'y'), gapOf(pair, 'height')) < samePx &&
    gapOf(pair, 'width') <= slight.px &&
    growthOf(pair.was.box.width, pair.now.box.width) < slight.growth;
  const nudging = pairs.filter((pair) => gapOf(pair, 'width') > 0 && isMuchAsItWas(pair));
  const slackOf = ({ now }: Pair): number =>
    nudging.reduce((sum, other) => sum + (sharesLine(other.now.box, now.box) ? gapOf(other, 'width') : 0), 0);
  return pairs.filter((pair) => slackOf(pair) === 0 || !isMuchAsItWas(pair) || gapOf(pair, 'x') > slackOf(pair));
}

/** What grew comes first, since that is what pushes the rest. */
function withSameTexts({ pairs, lost }: Pairing, screen: Screen): Difference[] {
  const differs = ({ was, now }: Pair, ...sides: (keyof Box)[]): boolean =>
    sides.some((side) => Math.abs(was.box[side] - now.box[side]) >= samePx);
  const [grown, shifted] = [
    pairs.filter((pair) => differs(pair, 'width', 'height')),
    pairs.filter((pair) => !differs(pair, 'width', 'height') && differs(pair, 'x', 'y')),
  ];
  const isInside = ({ box }: Thing): boolean => box.y + box.height + samePx < screen.height && box.y > 0;
  return [
    ...grown.sort((a, b) => sizeGrowth(b) - sizeGrowth(a)).map((pair) => resized(pair, screen)),
    ...shifted.map((pair) => moved(pair, screen)),
    ...lost.filter(isInside).map((thing) => gone(thing, 'is no longer in view')),
  ];
}

/** Rows, and whatever shares a line with another text than before, may lie anywhere. So may all that they push down. */
function withOtherTexts({ pairs, added, lost, isReordered }: Pairing, screen: Screen): Difference[] {
  const fixed = pairs.filter(
    ({ was, now }) =>
      !has(now, 'i') &&
      !added.some(({ box }) => sharesLine(box, now.box)) &&
      !lost.some(({ box }) => sharesLine(box, was.box)),
  );
  const hasGrown = (pair: Pair): boolean =>
    has(pair.now, 'p')
      ? sizeGrowth(pair) >= otherData.pictureGrowth
      : sizeGrowth(pair) >= otherData.growth && !has(pair.now, 'l');
  const hasMoved = ({ was, now }: Pair, at: number): boolean => {
    const sideways = [0, 0.5, 1].map((share) => now.box.x - was.box.x + share * (now.box.width - was.box.width));
    const last = fixed[at - 1];
    const wasInLine = last && Math.abs(middleOf(last.was.box) - middleOf(was.box)) <= 3;
    const offLinePx = last ? Math.abs(middleOf(last.now.box) - middleOf(now.box)) : 0;
    const isBeside = last && last.was.box.x + last.was.box.width + otherData.sidewaysPx >= was.box.x;
    return (
      sideways.every((px) => Math.abs(px) >= otherData.sidewaysPx) ||
      Boolean(wasInLine && isBeside && offLinePx >= otherData.offLinePx && !has(now, 'l') && !has(last.now, 'l'))
    );
  };
  return [
    ...fixed
      .filter(hasGrown)
      .sort((a, b) => sizeGrowth(b) - sizeGrowth(a))
      .map((pair) => resized(pair, screen)),
    ...fixed
      .filter((pair, at) => !isReordered && !hasGrown(pair) && hasMoved(pair, at))
      .map((pair) => moved(pair, screen)),
  ];
}

/** Only where nothing else has come or gone, as a text that another has replaced is data. */
function vanished(baseline: ScreenBaseline, sketch: Sketch, { lost }: Pairing, pointer: Box | undefined): Difference[] {
  const missing = lost.filter(({ key }) => !sketch.keys.has(key));
  if (missing.length === 0 || sumOf([sketch.shape, ...missing.map(({ key }) => key)]) !== baseline.shape) return [];
  const shown = missing.filter(({ box }) => !pointer || !meets(box, pointer));
  const counts =
    shown.length >= leastGoneFromRows ||
    shown.some((thing) => !has(thing, 'i') && (has(thing, 'p') || !has(thing, 'l')));
  return counts ? shown.map((thing) => gone(thing, 'is gone')) : [];
}

/** Data that pushes a thing out of view takes its place, or moves what comes before it. */
function slidAway(earlier: Thing[], { things, keys }: Sketch, { pairs, lost }: Pairing): Difference[] {
  const hasStayed = (thing: Thing | undefined): boolean =>
    pairs.some(({ was, now }) => was === thing && Math.hypot(was.box.x - now.box.x, was.box.y - now.box.y) < samePx);
  const isLeftEmpty = ({ box }: Thing): boolean => !things.some((other) => meets(other.box, box));
  const hasRoom = ({ box }: Thing): boolean => pairs.some(({ was }) => was.box.y > box.y + box.height);
  return lost
    .filter(
      (one) => keys.has(one.key) && hasStayed(earlier[earlier.indexOf(one) - 1]) && isLeftEmpty(one) && hasRoom(one),
    )
    .map((thing) => gone(thing, 'is no longer in view'));
}

/** The likeliest cause first. What was only added is no difference. `pointer` is where hovering may show things. */
export function differencesFrom(baseline: ScreenBaseline, sketch: Sketch, screen: Screen, pointer?: Box): Difference[] {
  const earlier = parseThings(baseline.things);
  const paired = pairThings(earlier, sketch.things);
  const pairing = { ...paired, pairs: withoutNudges(paired.pairs) };
  const styles = restyled(baseline, sketch, screen, paired.added).filter(
    ({ bounds }) => !pointer || !meets(bounds, pointer),
  );
  if (sketch.words === baseline.words) return [...styles, ...withSameTexts(pairing, screen)];
  const missing = [...vanished(baseline, sketch, pairing, pointer), ...slidAway(earlier, sketch, pairing)];
  return [...styles, ...missing, ...withOtherTexts(pairing, screen)];
}
