// Makes a catalogue's entry of two texts that line up, with placeholders for what a translation leaves alone.
import type { Wording } from '@qa-agent/proto';
import { wholeWordsFinder } from '@qa-agent/text/templates';
import { tidy } from '../values/figures.ts';
import { timesIn } from '../varying.ts';
import type { Want } from './choose.ts';
import type { Entry, Words } from './phrase-index.ts';

type Pair = Pick<Wording, 'text' | 'shown'>;

export interface Side {
  text: string;
  links: string[];
  locale: string;
}

interface Slot {
  at: number;
  value: string;
  kind: 'data' | 'link' | 'time' | 'number';
}

// Stands for a time that the other side has in words which are not known for one.
const anyTime = '[…]';

function slotsIn({ text, links, locale }: Side, data: string[], withTimes: boolean): Slot[] {
  const placed = (kind: Slot['kind'], values: string[]): Slot[] =>
    values.flatMap((value) => wholeWordsFinder(value)(text).map((at) => ({ at, value, kind })));
  const numbers = Array.from(
    text.matchAll(/(?<![a-z\p{Nd}])\p{Nd}+(?:[.,٫٬]\p{Nd}+|\s\p{Nd}{3}(?!\p{Nd}))*(?![a-z])/giu),
    ({ 0: value, index: at }): Slot => ({ at, value, kind: 'number' }),
  );
  const times = withTimes ? timesIn(text, locale).map((one): Slot => ({ ...one, kind: 'time' })) : [];
  const kept: Slot[] = [];
  const longestFirst = data
    .filter((value) => value.length > 2 && /\p{L}/u.test(value))
    .sort((a, b) => b.length - a.length);
  for (const slot of [...placed('link', links), ...placed('data', longestFirst), ...times, ...numbers])
    if (kept.every(({ at, value }) => slot.at >= at + value.length || at >= slot.at + slot.value.length))
      kept.push(slot);
  return kept.sort((a, b) => a.at - b.at);
}

/** Each run of digits, in any script, with no leading zero. */
export const digitsIn = (text: string): string[] => tidy(text).match(/[1-9]\d*|0(?!\d)/g) ?? [];

const essenceOf = ({ kind, value }: Slot): string => (kind === 'number' ? tidy(value).replace(/\D/g, '') : value);

function replaced(text: string, slots: Slot[], by: (slot: Slot) => string | undefined): string {
  return slots.reduceRight(
    (all, slot) => all.slice(0, slot.at) + (by(slot) ?? slot.value) + all.slice(slot.at + slot.value.length),
    text,
  );
}

/** A time is a placeholder unless the step asks for it, as `see: Due tomorrow` does. */
function hasIdleTimes(own: Side, data: string[], want: Want): boolean {
  const times = slotsIn(own, data, true).filter(({ kind }) => kind === 'time');
  const rest = replaced(own.text, times, () => anyTime);
  return times.length > 0 && (want.isIn(rest) || want.isNearlyIn(rest));
}

/** "today: 3" is taken for one time, whose placeholder would then let any number through. */
function hidesNumber(own: Side, shown: Side, data: string[]): boolean {
  const [ours, theirs] = [slotsIn(own, data, true), slotsIn(shown, data, true)];
  const numbersAmong = (slots: Slot[]): number => slots.filter(({ kind }) => kind === 'number').length;
  return (
    numbersAmong(ours) > numbersAmong(theirs) &&
    theirs.some(({ kind, value }) => kind === 'time' && digitsIn(value).length > 0)
  );
}

/**
 * `text` is the test's own with the numbers, times and links that are shown now, so a wrong number stays wrong.
 * Undefined if the test's data is missing.
 */
export function lineUp(
  own: Side,
  shown: Side,
  data: string[],
  want: Want,
): { text: string; wording: Pair } | undefined {
  const withTimes = hasIdleTimes(own, data, want) && !hidesNumber(own, shown, data);
  const [ours, theirs] = [slotsIn(own, data, withTimes), slotsIn(shown, data, withTimes)];
  const partners = new Map<Slot, Slot>();
  const free = (kind?: Slot['kind']): Slot[] =>
    theirs.filter((slot) => (!kind || slot.kind === kind) && ![...partners.values()].includes(slot));
  for (const slot of ours) {
    const equal = free().find((other) => essenceOf(other) === essenceOf(slot));
    if (equal) partners.set(slot, equal);
    else if (slot.kind === 'data') return undefined;
  }
  for (const kind of ['link', 'time', 'number'] as const) {
    const [left, right] = [ours.filter((slot) => slot.kind === kind && !partners.has(slot)), free(kind)];
    if (left.length === right.length) for (const [at, slot] of left.entries()) partners.set(slot, right[at] as Slot);
  }
  const names = new Map([...partners].flatMap((pair, at) => pair.map((slot) => [slot, `{${at + 1}}`] as const)));
  const unpaired = ({ kind }: Slot): string | undefined => (kind === 'time' ? anyTime : undefined);
  return {
    text: replaced(own.text, ours, (slot) => partners.get(slot)?.value ?? unpaired(slot)),
    wording: {
      text: replaced(own.text, ours, (slot) => names.get(slot) ?? unpaired(slot)),
      shown: replaced(shown.text, theirs, (slot) => names.get(slot)),
    },
  };
}

function wordsOf(written: string): Words {
  const parts = written.split(/\{(\d+)\}/);
  return { texts: parts.filter((_, at) => at % 2 === 0), names: parts.filter((_, at) => at % 2 === 1) };
}

export const entryOf = ({ text, shown }: Pair): Entry => ({ sources: [wordsOf(text)], translations: [wordsOf(shown)] });
