// Texts that are drawn otherwise than their cast was. No data does that, so it counts whatever else has changed.
import type { Lettering, Screen, ScreenBaseline } from '@qa-agent/proto';
import { noBox } from '../phone/box.ts';
import type { Difference } from './difference.ts';
import { meets, sharesLine } from './pairing.ts';
import { nameOf, type Sketch, type Thing } from './sketch.ts';

const leastGrowth = 1.25;

const isHidden = (look: string): boolean => look.endsWith('hidden');

function areAlike(one: string, other: string): boolean {
  const [small = 0, large = 0] = [one, other].map((look) => Number.parseFloat(look)).sort((a, b) => a - b);
  return one.replace(/^\d+/, '') === other.replace(/^\d+/, '') && large <= small * leastGrowth;
}

const inWords = (look: string): string =>
  look.replace(/^\d+/, '$& px').replace('hidden', 'hidden by a box around it').replaceAll(',', ', ');

/** `added` are the things that the baseline lacks, which may push the end of their line out of its box. */
export function restyled(baseline: ScreenBaseline, { things }: Sketch, screen: Screen, added: Thing[]): Difference[] {
  const earlier = new Map<string, string[]>();
  for (const [, cast = '', look = ''] of baseline.letterings.matchAll(/(\w+),(\S+)/g))
    earlier.set(cast, [...(earlier.get(cast) ?? []), look]);
  const letterings = screen.appearance?.letterings ?? [];
  const isExplained = ({ cast, look, bounds }: Lettering): boolean =>
    isHidden(look) &&
    (letterings.some((other) => other.cast === cast && !isHidden(other.look)) ||
      added.some(({ box }) => sharesLine(box, bounds ?? noBox)));
  return letterings.flatMap((lettering): Difference | [] => {
    const { cast, look, bounds = noBox } = lettering;
    const looks = earlier.get(cast) ?? [];
    const was = looks.find((one) => !isHidden(one));
    if (!was || looks.some((one) => areAlike(one, look)) || isExplained(lettering)) return [];
    const thing = isHidden(look) ? undefined : things.findLast(({ box, name }) => !name && meets(box, bounds));
    const words = `${thing ? nameOf(thing, screen) : 'a text'} at ${bounds.x},${bounds.y} was drawn at ${inWords(was)}, and is ${inWords(look)}`;
    return { kind: 'restyled', key: cast, words, amount: look, bounds, before: bounds };
  });
}
