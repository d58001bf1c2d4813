// One screen against its baseline: flaws first, then layout, then pixels.

import { type Screen, type ScreenBaseline, type ScreenRef, ScreenSchema } from '@qa-agent/proto';
import { faintTexts, flawsOn, type VisualFlaw } from '@qa-agent/screen';
import {
  borneOut,
  type Difference,
  differencesFrom,
  isSameScreen,
  newFlaws,
  repaintsOf,
  type Sketch,
  sketchOf,
} from '@qa-agent/screen/baseline';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import { hashOfJson } from '@qa-agent/text/digest';
import type { Shot } from '../../sight-types.ts';

export interface Seen {
  shot: Shot;
  screen: Screen;
  sketch: Sketch;
  flaws: VisualFlaw[];
}

export interface Examined extends Seen {
  /** Unset for a screen that has never been seen. */
  baseline?: ScreenBaseline;
  news: ReturnType<typeof newFlaws>;
  differences: Difference[];
}

const hoverPx = 12;

export const shortHash = (parts: unknown[], length = 8): string => hashOfJson(parts, length);

export const stepOf = ({ place }: Shot): string => shortHash([place]);

/** Something may cover a control and leave the picture as it was. */
export const shotOf = ({ screenshotKey, flaws }: ScreenRef): string => shortHash([screenshotKey, flaws]);

export const isUnchanged = (shot: Shot, { steps, shots }: ScreenBaseline): boolean =>
  shots[steps.indexOf(stepOf(shot))] === shotOf(shot.ref);

export async function see(artifacts: ArtifactStore, shot: Shot, unique: string): Promise<Seen> {
  const screen = await getMessage(artifacts, ScreenSchema, shot.ref.treeKey);
  const isPhone = screen.url.startsWith('app:');
  const faint = isPhone ? await faintTexts(screen, await artifacts.get(shot.ref.screenshotKey)) : [];
  return { shot, screen, sketch: sketchOf(screen, unique), flaws: [...flawsOn(screen), ...faint] };
}

const asDifference = ({ cause, message, bounds, before = bounds }: Examined['news'][number]): Difference => ({
  ...{ kind: 'spoiled', key: shortHash([cause]), words: message, amount: '' },
  ...{ bounds, before },
});

/** `doubts` are new flaws that may be meant. */
async function differencesOn(
  jpeg: () => Promise<Uint8Array>,
  seen: Seen,
  baseline: ScreenBaseline,
  doubts: Examined['news'],
): Promise<Difference[]> {
  const { shot, screen, sketch } = seen;
  if (baseline.steps[0] !== stepOf(shot) || baseline.restless || sketch.restless) return [];
  const { x = 0, y = 0, width = 0, height = 0 } = shot.pointer ?? {};
  const pointer = shot.pointer && {
    x: x - hoverPx,
    y: y - hoverPx,
    width: width + 2 * hoverPx,
    height: height + 2 * hoverPx,
  };
  const isNews = ({ kind, key }: Difference): boolean => !baseline.varying.includes(`${kind} ${key}`);
  const inLayout = [...doubts.map(asDifference), ...differencesFrom(baseline, sketch, screen, pointer)].filter(isNews);
  if (inLayout.length > 0) return inLayout;
  return (await repaintsOf(baseline, sketch, screen, jpeg, pointer)).filter(isNews);
}

export async function examine(
  artifacts: ArtifactStore,
  seen: Seen,
  baseline: ScreenBaseline | undefined,
  { knownFlaws, onlyFlaws }: { knownFlaws: Set<string>; onlyFlaws: boolean },
): Promise<Examined> {
  if (!baseline) return { ...seen, news: [], differences: [] };
  const jpeg = (): Promise<Uint8Array> => artifacts.get(seen.shot.ref.screenshotKey);
  const flaws = await borneOut(newFlaws(seen.flaws, seen.sketch, baseline, knownFlaws), seen, baseline, jpeg);
  const [news, doubts] = [flaws.filter((one) => !one.mayBeMeant), flaws.filter((one) => one.mayBeMeant)];
  // Text that has faded away has left the tree, and may have been most of it.
  const isSame = isSameScreen(baseline, seen.sketch) || flaws.some(({ rule }) => rule === 'contrast');
  if (!isSame) return { ...seen, news: [], differences: [] };
  const differences = news.length > 0 || onlyFlaws ? [] : await differencesOn(jpeg, seen, baseline, doubts);
  return { ...seen, baseline, news, differences };
}
