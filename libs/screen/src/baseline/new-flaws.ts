// A flaw is new if it spoils something that the baseline shows unspoiled, and other data does not explain it.
// It is proved only if the page has asked for nothing new there: the baseline shows all that takes part, cast as it is now.
import type { Screen, ScreenBaseline } from '@qa-agent/proto';
import { contrastsIn } from '../flaws/faint-texts.ts';
import type { VisualFlaw } from '../flaws/flaw.ts';
import type { Box } from '../phone/box.ts';
import { decode } from '../raster.ts';
import { meets, pairThings, sharesColumn, sharesLine } from './pairing.ts';
import { fadingIn } from './pixels.ts';
import { has, hashOf, parseThings, type Sketch, type Thing } from './sketch.ts';

// Below the mark's own limit, so that a pale text does not come and go as a flaw with each change of shade.
const leastContrast = 2;
const leastStateContrast = 1.4;
const unseenContrast = 1.25;
// A wider font takes a letter or two more.
const leastExtentInOtherFont = 0.35;
const pushPx = 24;

const subjectsOf = ({ elements }: VisualFlaw, { things }: Sketch): Thing[] =>
  things.filter(({ index = -1 }) => elements.includes(index));

function hashesOf(flaw: VisualFlaw, sketch: Sketch): string[] {
  const rule = flaw.rule === 'contrast' && flaw.extent < unseenContrast ? 'unseen' : flaw.rule;
  const { x, y } = flaw.bounds;
  // Class names may change with each build, and colours with a theme.
  const spoiled = subjectsOf(flaw, sketch).map(({ key }) => key);
  // White on a painted shape may be sound, and must not excuse white on white elsewhere.
  const causes = flaw.needsPixels ? [] : [flaw.cause];
  return [...causes, ...(spoiled.length > 0 ? spoiled : [`${x} ${y}`])].map((part) => hashOf(`${rule} ${part}`));
}

export const flawHashesOf = (flaws: VisualFlaw[], sketch: Sketch): string[] =>
  [...new Set(flaws.flatMap((flaw) => hashesOf(flaw, sketch)))].sort();

/** `known` are the hashes of the flaws on all of a test's baselines. */
export function newFlaws(
  flaws: VisualFlaw[],
  sketch: Sketch,
  baseline: ScreenBaseline,
  known: Set<string>,
): (VisualFlaw & { before?: Box })[] {
  const unknown = flaws.filter((flaw) => !hashesOf(flaw, sketch).some((hash) => known.has(hash)));
  if (unknown.length === 0) return [];
  const earlier = parseThings(baseline.things);
  const { pairs, added, lost } = pairThings(earlier, sketch.things);
  const data = added.filter(
    (thing) => !has(thing, 'p') && (has(thing, 'i') || lost.some(({ box }) => sharesColumn(box, thing.box))),
  );
  // A style may split a sentence into other things, which are no other data.
  const isRegrouped = sketch.wording !== '' && sketch.wording === baseline.wording;
  const isPushed = (bounds: Box, subjects: Thing[]): boolean =>
    !isRegrouped &&
    data.some(
      ({ box, pane }) =>
        meets({ ...box, height: box.height + pushPx }, bounds) ||
        (sharesLine(box, bounds) && subjects.some((one) => !one.pane || one.pane === pane)),
    );

  // No flaw is measured on what is animated or lies under something, so the baseline says nothing of that.
  const wasSeen = (was: Thing): boolean =>
    !has(was, 'u') && !earlier.some((other) => has(other, 'n') && meets(other.box, was.box));

  // Some of a set of like controls may be pale for their state, as a calendar's past days are.
  const isFaint = ({ index = -1 }: Thing): boolean =>
    flaws.some(({ rule, elements }) => rule === 'contrast' && elements.includes(index));
  const isOneOfASet = (thing: Thing): boolean =>
    has(thing, 'c') && sketch.things.some((other) => other.key === thing.key && !isFaint(other));

  // What designs do too is a mistake if the page asks for nothing new: the markup is as it was, and for a cut the data too.
  const states = new Set(baseline.states.split(' '));
  const isUnasked = ({ rule, state }: VisualFlaw): boolean =>
    Boolean(state && states.has(state)) && (rule !== 'cut-off' || sketch.words === baseline.words);

  // A new class, state or place, or a newcomer, may be there to do just this.
  const casts = new Set(baseline.casts.split(' '));
  const isRecast = ({ parties = [] }: VisualFlaw): boolean =>
    parties.some((party) => !party.some((cast) => casts.has(cast)));

  return unknown.flatMap((found) => {
    const flaw = { ...found, mayBeMeant: isRecast(found) || (found.mayBeMeant && !isUnasked(found)) };
    const { rule, bounds, extent, isEllipsis } = flaw;
    const subjects = subjectsOf(flaw, sketch);
    if (isEllipsis || subjects.some((thing) => has(thing, 'n'))) return [];
    if (rule === 'broken-image')
      return baseline.restless ? [] : { ...flaw, before: lost.find((one) => has(one, 'p'))?.box };
    const before =
      pairs.find(({ now }) => subjects.includes(now))?.was ??
      earlier.find((was) => !has(was, 'n') && subjects.some(({ key }) => key === was.key)) ??
      (isRegrouped && rule === 'cut-off' ? lost.find(({ box }) => meets(box, bounds)) : undefined);
    if (before && !wasSeen(before)) return [];
    if (rule === 'contrast') {
      // Text that cannot be seen at all has left the tree.
      const was = before ?? (extent < unseenContrast ? lost.find(({ box }) => meets(box, bounds)) : undefined);
      const isData = !before && subjects.length > 0 && extent > 1.1;
      const mayBeMeant = flaw.mayBeMeant || (extent >= leastStateContrast && subjects.some(isOneOfASet));
      return was && extent < leastContrast && !isData ? { ...flaw, before: was.box, mayBeMeant } : [];
    }
    const isByFont = sketch.font !== baseline.font && rule !== 'covered' && extent < leastExtentInOtherFont;
    return before && !isByFont && !isPushed(bounds, subjects) ? { ...flaw, before: before.box } : [];
  });
}

/**
 * Without the faint texts that the screenshot shows to stand out after all. One that the baseline's pixels show no
 * clearer may always have been so, on a picture where nothing was measured.
 */
export async function borneOut<Flaw extends VisualFlaw & { before?: Box }>(
  flaws: Flaw[],
  { screen, sketch }: { screen: Screen; sketch: Sketch },
  baseline: ScreenBaseline,
  readJpeg: () => Promise<Uint8Array>,
): Promise<Flaw[]> {
  if (!flaws.some(({ needsPixels }) => needsPixels)) return flaws;
  const raster = await decode(await readJpeg());
  const [contrastIn, hasFaded] = [contrastsIn(screen, raster), fadingIn(baseline, screen, raster)];
  return flaws.flatMap((flaw) => {
    const { needsPixels, bounds, before } = flaw;
    if (!needsPixels) return flaw;
    if ((contrastIn(bounds) ?? Infinity) >= leastContrast) return [];
    const isNew = before !== undefined && hasFaded(before, subjectsOf(flaw, sketch)[0]?.box ?? before);
    return isNew ? flaw : { ...flaw, mayBeMeant: true };
  });
}
