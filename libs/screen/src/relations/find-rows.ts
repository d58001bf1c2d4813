// Finds the list that a relation means: by its name, or by its place if it has one row or none.
import type { Rows, Screen } from '@qa-agent/proto';
import { Unclear } from '../doubts.ts';
import type { List } from '../lists/list.ts';
import { listCalled, listsIn, type Named } from '../lists/list-names.ts';
import { findPlace, loneRowIn, stoodBeside } from '../lists/places.ts';
import { containsWords, quote } from '../text.ts';
import { isProse, pageParts, textOfParts } from '../values/parts.ts';

const noList: List = { container: 0, start: 0, headers: [], lines: [], rows: [], isMenu: false, isLoose: false };

function whereItStood(screen: Screen, { list: name = '', recalled }: Partial<Rows>): Named {
  if (!recalled || recalled.problem) throw new Unclear(recalled?.problem || 'the earlier screen is not at hand');
  const place = findPlace(screen, recalled);
  if (!place) throw new Unclear(`what stood around ${name ? quote(name) : 'the list'} is gone`);
  const [list, ...others] = listsIn(screen, place);
  if (others.length > 0) throw new Unclear(`${others.length + 1} lists stand in its place`);
  if (list) return { list };
  const named = listCalled(screen, name);
  const other = name && 'list' in named ? named.list : undefined;
  if (other && !other.isMenu && !other.isLoose && !stoodBeside(screen, other, recalled))
    throw new Unclear(`${quote(name)} now stands elsewhere`);
  return { place };
}

/** A place counts as empty only if it says nothing, or says so. `note` is the element that does. */
export function findRows(screen: Screen, terms: Partial<Rows>): { list: List; note?: number } {
  const { list: name = '', empty = '' } = terms;
  const named = terms.stoodBefore ? whereItStood(screen, terms) : listCalled(screen, name);
  if ('list' in named) return named;
  const [from, to] = 'place' in named ? named.place : [0, screen.elements.length];
  const parts = pageParts(screen).filter(({ at }) => at >= from && at < to);
  const note = pageParts(screen).find(({ text, at }) => containsWords(text, empty) && at >= from && at <= to + 1);
  if (note || ('place' in named && !parts.some((part) => isProse(part) || part.kind === 'image')))
    return { list: { ...noList, start: from }, note: note?.at };
  if ('problem' in named) throw new Unclear(named.problem);
  const list = loneRowIn(screen, named.place);
  if (list) return { list };
  const advice = empty ? `nor ${quote(empty)}` : 'and no "empty" text or earlier place is given to prove it empty';
  throw new Unclear(
    `no rows are found under ${quote(name)}, ${advice}; it shows ${quote(textOfParts(parts).replace(/\t/g, ' · '), 120)}`,
  );
}
