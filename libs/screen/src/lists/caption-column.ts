// Reads a column by a caption that stands in each row, as "by" does in "by Ann".
import type { Screen, ValueType } from '@qa-agent/proto';
import { normalize, sameLabel } from '../text.ts';
import { elementAt, isInside } from '../tree.ts';
import { captionedIn } from '../values/captioned.ts';
import { isProse, type Part } from '../values/parts.ts';
import { chooseValue, shownAs, type Value } from '../values/typed.ts';
import { wordsOf } from '../words.ts';
import { roleOf } from './likeness.ts';
import { kindOfLink } from './links.ts';
import type { List, Row } from './list.ts';

type Piece = Pick<Part, 'at' | 'text'>;
/** A row's value, and what comes after it. */
interface Entry {
  value: Value;
  later: Piece[];
}

const mostSampled = 50;
const shapeOf = (text: string): string => normalize(text).replace(/\d+/g, '#');
const proseAfter = ({ parts }: Row, index: number): Part[] => parts.filter((part) => part.at > index && isProse(part));

/** The caption is a text of its own, or has a colon or a figure after it. */
function setApart(screen: Screen, row: Row, name: string, type: ValueType): Entry | undefined {
  const value = chooseValue(screen, captionedIn(screen, row.parts, name), name, type);
  return value && { value, later: proseAfter(row, Math.max(...value.at)) };
}

/** The caption leads up to a link in a text, or begins a phrase of it. */
function inProse(screen: Screen, row: Row, name: string): Entry | undefined {
  const count = wordsOf(name).length;
  const isCaption = (words: string[]): boolean => sameLabel(words.join(' '), name);
  const texts = row.parts.filter((one) => one.kind === 'text' && !one.isRepeated && roleOf(screen, one) === 'text');
  const entries = texts.flatMap(({ at, text }): Entry[] => {
    const links = row.parts.filter((one) => one.isRepeated && one.kind === 'link' && isInside(screen, one.at, at));
    let end = 0;
    for (const link of links) {
      const start = text.indexOf(link.text, end);
      if (start < 0) continue;
      if (isCaption(text.slice(end, start).trim().split(/\s+/).slice(-count)))
        return [{ value: { text: link.text, at: [link.at] }, later: proseAfter(row, link.at) }];
      end = start + link.text.length;
    }
    return text.split(/[·|•;]/).flatMap((phrase) => {
      const words = phrase.trim().split(/\s+/);
      if (!isCaption(words.slice(0, count))) return [];
      const rest = words.slice(count);
      // Where "by Ann in News" ends, only a reader can tell.
      const isName = rest.every((word) => /^\p{Lu}/u.test(word)) || rest.length === 1;
      const problem = isName ? undefined : `${shownAs(rest.join(' '))} may say more than its ${shownAs(name)}`;
      return { value: { text: rest.join(' '), at: [at], problem }, later: [] };
    });
  });
  const [entry, other] = entries;
  return entry && other ? { ...entry, value: { ...entry.value, problem: `${shownAs(name)} is there twice` } } : entry;
}

/** Where a value is missing, what follows it in the other rows moves up to the caption. */
function unlessMovedUp(screen: Screen, { value, later }: Entry, others: Entry[]): Value {
  const fuller = others.filter((other) => other.later.length > later.length);
  const isLikeLater = (keyOf: (piece: Piece) => string): boolean => {
    const keyOfValue = ({ text, at: [at = 0] }: Value): string => keyOf({ text, at });
    const key = keyOfValue(value);
    const isValue = fuller.some((other) => keyOfValue(other.value) === key);
    return key !== '' && !isValue && fuller.some(({ later: [next] }) => next && keyOf(next) === key);
  };
  if (isLikeLater(({ text }) => shapeOf(text))) return { text: '', at: value.at };
  const isOtherLink = isLikeLater(({ at }) => kindOfLink(elementAt(screen, at).link));
  return isOtherLink
    ? { ...value, problem: `${shownAs(value.text)} leads where the next link of other rows does` }
    : value;
}

function columnBy(
  screen: Screen,
  { rows }: List,
  read: (row: Row) => Entry | undefined,
): ((row: Row) => Value) | undefined {
  if (!rows.some((row) => read(row)?.value.text)) return undefined;
  const sample = rows.slice(0, mostSampled).flatMap((row) => read(row) ?? []);
  return (row) => {
    const entry = read(row);
    return entry ? unlessMovedUp(screen, entry, sample) : { text: '', at: [row.at] };
  };
}

export function byCaption(
  screen: Screen,
  list: List,
  name: string,
  type: ValueType,
): ((row: Row) => Value) | undefined {
  return columnBy(screen, list, (row) => setApart(screen, row, name, type));
}

/** Any word may begin a phrase, so most rows must have this one. */
export function byCaptionInProse(screen: Screen, list: List, name: string): ((row: Row) => Value) | undefined {
  const read = (row: Row): Entry | undefined => inProse(screen, row, name);
  return list.rows.filter(read).length * 2 >= list.rows.length ? columnBy(screen, list, read) : undefined;
}
