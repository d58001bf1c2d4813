// What the rows of a list have in common, and how far something else is like them.
import type { Rect, Screen } from '@qa-agent/proto';
import { ancestorsOf, elementAt } from '../tree.ts';
import { isFigure } from '../values/figures.ts';
import { isProse, type Part } from '../values/parts.ts';
import { hasDigit } from '../words.ts';
import type { Row } from './list.ts';

export type Trait = Exclude<Part['kind'], 'text'> | 'heading' | 'figure' | 'money';
export type Box = Pick<Rect, 'x' | 'y' | 'width' | 'height'>;

export interface Likeness {
  sample: Row[];
  /** What most rows have. */
  traits: Trait[];
  /** How many things a row says: the fewest, the usual number, and the most. */
  says: [number, number, number];
  /** The buttons and links that every row has. */
  labels: string[];
}

export const alignedPx = 3;
const mostSampled = 50;

export const boxOf = (screen: Screen, at: number): Box =>
  elementAt(screen, at).bounds ?? { x: 0, y: 0, width: 0, height: 0 };
export const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= alignedPx;

/** How far two elements reach over each other from side to side. Negative for a gap. */
export function overlapOf(screen: Screen, a: number, b: number): number {
  const [own, other] = [boxOf(screen, a), boxOf(screen, b)];
  return Math.min(own.x + own.width, other.x + other.width) - Math.max(own.x, other.x);
}

export const saidIn = ({ parts }: Row): Part[] =>
  parts.filter(({ kind, text, isRepeated }) => kind !== 'button' && text && !isRepeated);
export const isWorded = (part: Part): boolean => isProse(part) && /\p{L}/u.test(part.text) && !isFigure(part.text);
export const leadOf = (row: Row): Part | undefined => saidIn(row).find(isWorded) ?? saidIn(row).find(isProse);

export const roleOf = (screen: Screen, { at }: Pick<Part, 'at'>): string =>
  [at, ...ancestorsOf(screen, at).slice(0, 2)].some((one) => elementAt(screen, one).role === 'heading')
    ? 'heading'
    : elementAt(screen, at).role;

export function traitsOf(screen: Screen, row: Row): Trait[] {
  const said = saidIn(row);
  return [
    ...new Set(
      row.parts.flatMap((part): Trait[] => {
        if (part.kind !== 'text' && part.kind !== 'link') return [part.kind];
        const figure = /\p{Sc}/u.test(part.text) ? 'money' : said.length > 1 && !isWorded(part) && 'figure';
        return [
          ...(part.kind === 'link' ? (['link'] as const) : []),
          ...(roleOf(screen, part) === 'heading' ? (['heading'] as const) : []),
          ...(figure && hasDigit(part.text) ? ([figure] as const) : []),
        ];
      }),
    ),
  ];
}

export function likenessOf(screen: Screen, rows: Row[]): Likeness {
  const sample =
    rows.length > mostSampled ? [...rows.slice(0, mostSampled / 2), ...rows.slice(-mostSampled / 2)] : rows;
  const all = sample.flatMap((row) => traitsOf(screen, row));
  const counts = sample.map((row) => saidIn(row).length).sort((a, b) => a - b);
  const labelsOf = ({ parts }: Row): string[] =>
    parts.flatMap(({ kind, text }) => (kind === 'button' || kind === 'link' ? text : []));
  return {
    sample,
    traits: [...new Set(all)].filter((trait) => all.filter((one) => one === trait).length * 2 > sample.length),
    says: [counts[0] ?? 0, counts[counts.length >> 1] ?? 0, counts.at(-1) ?? 0],
    labels: (sample[0] ? labelsOf(sample[0]) : []).filter((label) =>
      sample.every((row) => labelsOf(row).includes(label)),
    ),
  };
}

export function lackedBy(screen: Screen, row: Row, { traits }: Likeness): Trait[] {
  const own = traitsOf(screen, row);
  return traits.filter((trait) => !own.includes(trait));
}

/** Whether its first words are drawn as those of one of the rows are. */
export function leadsAlike(screen: Screen, row: Row, rows: Row[]): boolean {
  const own = leadOf(row);
  return rows.some((other) => {
    const lead = leadOf(other);
    if (!own || !lead || roleOf(screen, lead) !== roleOf(screen, own)) return false;
    return Math.abs(boxOf(screen, lead.at).height - boxOf(screen, own.at).height) <= 1;
  });
}

/** Whether two parts have their left edges, middles or right edges at one place in their rows. */
export function standAlike(screen: Screen, [row, at]: [Row, number], [other, its]: [Row, number]): boolean {
  const edgesOf = (outer: Box, { x, width }: Box): number[] => [
    x - outer.x,
    x + width / 2 - outer.x - outer.width / 2,
    x + width - outer.x - outer.width,
  ];
  const edges = edgesOf(boxOf(screen, other.at), boxOf(screen, its));
  return edgesOf(boxOf(screen, row.at), boxOf(screen, at)).some((edge, side) => isNear(edge, edges[side] ?? 0));
}
