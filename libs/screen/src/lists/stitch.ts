// Puts together the rows of a list that holds only those in view, from screens taken as it was scrolled down.
import type { Screen } from '@qa-agent/proto';
import { without, withRow } from '../breaking/edits.ts';
import { isInside } from '../tree.ts';
import { listsOn } from './find-lists.ts';
import type { List, Row } from './list.ts';

function listIn(screen: Screen, paneRef: string): List | undefined {
  const pane = screen.elements.findIndex(({ ref }) => ref === paneRef);
  const inside = listsOn(screen).filter(({ rows }) => pane >= 0 && rows[0] && isInside(screen, rows[0].at, pane));
  return inside.sort((a, b) => b.rows.length - a.rows.length)[0];
}

const textsOf = ({ parts }: Row): string[] => parts.map(({ text }) => text);
const isPartOf = (cut: Row, whole: Row): boolean => textsOf(cut).every((text) => textsOf(whole).includes(text));

/** How many of the last known rows are the first of the next. Undefined unless just one number fits. */
function overlapOf(known: Row[], next: Row[]): number | undefined {
  const fits = (length: number): boolean =>
    next.slice(0, length).every((row, at) => {
      const old = known[known.length - length + at] as Row;
      // The rows at the pane's edges may be cut short.
      return (
        (isPartOf(row, old) || at === length - 1) &&
        (isPartOf(old, row) || at === 0) &&
        (isPartOf(row, old) || isPartOf(old, row))
      );
    });
  const lengths = Array.from({ length: Math.min(known.length, next.length) }, (_, at) => at + 1).filter(fits);
  return lengths.length === 1 ? lengths[0] : undefined;
}

/** `whole` with the rows that `next` adds to the list in that pane. Undefined if the two cannot be lined up. */
export function stitch(whole: Screen, next: Screen, paneRef: string): Screen | undefined {
  const [known, more] = [listIn(whole, paneRef), listIn(next, paneRef)];
  const overlap = known && more && overlapOf(known.rows, more.rows);
  if (!known || !more || overlap === undefined) return undefined;
  const [last, again] = [known.rows.at(-1), more.rows[overlap - 1]];
  const wasCut = Boolean(last && again && again.parts.length > last.parts.length);
  let [screen, rows] = [whole, known.rows];
  for (const row of more.rows.slice(overlap - Number(wasCut))) {
    const [grown, at] = withRow(screen, { ...known, rows }, next, row.at);
    [screen, rows] = [grown, [...rows, { ...row, at }]];
  }
  return wasCut && last ? without(screen, last.at) : screen;
}
