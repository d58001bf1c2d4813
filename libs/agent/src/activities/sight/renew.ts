// Puts the screens that are new, or have changed for good, into a baseline, and leaves the others as they are.
import { create } from '@bufbuild/protobuf';
import { type ScreenBaseline, ScreenBaselineSchema } from '@qa-agent/proto';
import { flawHashesOf, formatThings, type Thing, thumbnailOf, tonesOf } from '@qa-agent/screen/baseline';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { type Examined, shotOf, stepOf } from './examine.ts';

// A few things that changed harmlessly may do so again. A new theme changes all, and teaches nothing.
const mostVarying = 3;

const layoutOf = (things: Thing[]): string => formatThings(things.map((thing) => ({ ...thing, traits: '' })));

/** Screens in a row that differ only in what has been typed share one picture. */
async function baselinesOf(artifacts: ArtifactStore, renewed: Examined[]): Promise<ScreenBaseline[]> {
  const groups: [Examined, ...Examined[]][] = [];
  for (const one of renewed) {
    const group = groups.at(-1);
    const [first] = group ?? [];
    const isAlike = first && layoutOf(first.sketch.things) === layoutOf(one.sketch.things);
    if (isAlike && (!first.sketch.restless || one.sketch.restless)) group?.push(one);
    else groups.push([one]);
  }
  return Promise.all(
    groups.map(async (group) => {
      const [{ shot, screen, sketch, baseline, differences }] = group;
      const learned = differences.length <= mostVarying ? differences.map(({ kind, key }) => `${kind} ${key}`) : [];
      const jpeg = await artifacts.get(shot.ref.screenshotKey);
      return create(ScreenBaselineSchema, {
        ...{
          font: sketch.font,
          paint: sketch.paint,
          states: sketch.states,
          casts: sketch.casts,
          letterings: sketch.letterings,
          wording: sketch.wording,
          restless: sketch.restless,
          words: sketch.words,
          shape: sketch.shape,
        },
        steps: group.map((one) => stepOf(one.shot)),
        shots: group.map((one) => shotOf(one.shot.ref)),
        things: formatThings(sketch.things),
        flaws: [...new Set(group.flatMap((one) => flawHashesOf(one.flaws, one.sketch)))],
        varying: [...new Set([...(baseline?.varying ?? []), ...learned])],
        picture: await thumbnailOf(jpeg, screen),
        tones: await tonesOf(jpeg, screen, sketch),
      });
    }),
  );
}

/** `order` are the steps of this run. With `dropsOthers`, no screen is kept for any other. */
export async function renew(
  artifacts: ArtifactStore,
  old: ScreenBaseline[],
  renewed: Examined[],
  order: string[],
  dropsOthers: boolean,
): Promise<ScreenBaseline[]> {
  const replaced = new Set(renewed.map(({ shot }) => stepOf(shot)));
  const stays = (step: string): boolean => step !== '' && !replaced.has(step) && (!dropsOthers || order.includes(step));
  // A step's place in the list is kept empty, as only the first has the picture.
  const kept = old
    .filter(({ steps }) => steps.some(stays))
    .map((screen) => ({ ...screen, steps: screen.steps.map((step) => (stays(step) ? step : '')) }));
  const positionOf = ({ steps }: ScreenBaseline): number => order.indexOf(steps.find(Boolean) ?? '');
  return [...kept, ...(await baselinesOf(artifacts, renewed))].sort((a, b) => positionOf(a) - positionOf(b));
}
