// Decides whether a relation holds on a screen. One whose list, column or value cannot be found never does.
import {
  Comparison,
  type Fact,
  type Operand,
  Operator,
  type Relation,
  RelationKind,
  type Rows,
  type Screen,
  ValueKind,
  ValueType,
} from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { type Ask, allReadings, dependsOn, Unclear } from '../doubts.ts';
import { rowInWords, rowSays } from '../lists/cells.ts';
import type { List, Row } from '../lists/list.ts';
import { bareLabel, normalize } from '../text.ts';
import { periodIn } from '../values/dates.ts';
import { secondsIn, secondsOnClock } from '../values/durations.ts';
import { isFigure } from '../values/figures.ts';
import type { Style } from '../values/style.ts';
import { isBlank, isNumeric, shownAs, type Value } from '../values/typed.ts';
import { counted } from './arithmetic.ts';
import { compares, isAboutSize, orderOf, requireNoMore, requireOneWord, typeAmong } from './compare.ts';
import { mapOperands, operandsOf, rewriteFact } from './fact-texts.ts';
import { type InRow, isNegative, Missing, type Picked, Reader, rowsInWords } from './reader.ts';
import { operandInWords, reckoningInWords } from './words.ts';

export interface RelationFinding {
  holds: boolean;
  observed: string;
  unclear: boolean;
  placeFound: boolean;
  lostTexts: string[];
  witnesses: number[];
  /** The lists of which every row counts. */
  lists: List[];
}

type Outcome = Pick<RelationFinding, 'holds' | 'observed'>;

const mostShown = 3;
const mostNamed = 8;
const fewestForOtherOrders = 4;
// These are ours or a program's, and no copywriter changes them.
const states = /^(checked|unchecked|true|false)$/i;

const valueInWords = ({ text, figure }: Value): string => (figure ? text : shownAs(text));

function claim(reader: Reader, { left, comparison, right }: Relation, inRow?: InRow): Outcome {
  if (!left) throw new Unclear('it names no value');
  const own = reader.value(left, inRow);
  const isListed = comparison === Comparison.ONE_OF;
  const others = right.flatMap((operand) => (isListed ? reader.values(operand, inRow) : reader.value(operand, inRow)));
  const isReckoned = others.length > 1 && !isListed;
  const sides = isReckoned ? [reader.reckon(right, others)] : others;
  const isRounded = right.some(({ operator, times }) => times || [Operator.TIMES, Operator.OVER].includes(operator));
  const terms = { comparison, type: reader.type, style: reader.style, isRounded };
  const holds = right.length === 0 ? compares(own, undefined, terms) : sides.some((side) => compares(own, side, terms));
  const [side] = sides;
  if (holds && side && isNegative(comparison)) requireNoMore(own, side.text, comparison);
  const read = right.filter(({ kind }) => kind !== ValueKind.LITERAL && kind !== ValueKind.COLUMN);
  const other = isReckoned
    ? `, and ${reckoningInWords(
        right,
        others.map(({ text }) => text),
      )} is ${side?.text}`
    : read
        .map((operand) => `, and ${operandInWords(operand)} is ${valueInWords(reader.value(operand, inRow))}`)
        .join('');
  return { holds, observed: `${operandInWords(left)} is ${valueInWords(own)}${other}` };
}

function quantify(reader: Reader, relation: Relation, { list, rows }: Picked): Outcome {
  const { kind, left, comparison, right } = relation;
  if (left?.kind === ValueKind.CELL) reader.require(list, left.text);
  if (rows.length === 0 && kind === RelationKind.EACH)
    throw new Unclear('there are no such rows, which proves nothing');
  const outcomes = rows.map((row) => ({ row, ...claim(reader, relation, { list, row }) }));
  if (left?.kind === ValueKind.CELL && isAboutSize(comparison)) {
    const cells = rows.map((row) => reader.value(left, { list, row }));
    const type = reader.type || typeAmong(cells, true, reader.style);
    if (isNumeric(type)) requireOneWord(cells, type, reader.style);
  }
  const met = outcomes.filter(({ holds }) => holds);
  if (met.length > 0) reader.lostTexts.clear();
  const provesAbsence = isNegative(comparison)
    ? kind === RelationKind.EACH && met.length === rows.length
    : kind === RelationKind.NONE && met.length === 0;
  if (provesAbsence && left?.kind === ValueKind.CELL)
    for (const { text } of right.filter((one) => one.kind === ValueKind.LITERAL && one.text))
      reader.requireAbsent(list, rows, left.text, text, comparison);
  const culprits = kind === RelationKind.NONE ? met : outcomes.filter(({ holds }) => !holds);
  const shown = culprits.slice(0, mostShown).map(({ row, observed }) => `in the row ${rowInWords(row)}, ${observed}`);
  const more = culprits.length > mostShown ? `; and so in ${culprits.length - mostShown} more` : '';
  return {
    holds: kind === RelationKind.SOME ? met.length > 0 : culprits.length === 0,
    observed: rows.length === 0 ? rowsInWords(rows) : shown.join('; ') + more,
  };
}

/** Apps differ on letter case, accents, punctuation and digits, and each of their ways is alphabetical. */
function textOrders(locale: string): ((a: Value, b: Value) => number)[] {
  const collators = [{ numeric: true }, {}, { ignorePunctuation: true }].map(
    (options) => new Intl.Collator(locale, { ...options, sensitivity: 'base' }),
  );
  const byCode = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return [
    ...collators.map(({ compare }) => compare),
    byCode,
    (a: string, b: string): number => byCode(a.toLowerCase(), b.toLowerCase()),
  ].map((order) => (a, b) => order(a.text, b.text));
}

/** "45s" is less than "2m 10s". */
function asDurations(cells: Value[]): Value[] | undefined {
  const seconds = cells.map(({ text }) => secondsIn(text) ?? secondsOnClock(text));
  if (seconds.includes(undefined)) return undefined;
  return cells.map((cell, at) => ({ ...counted(seconds[at] ?? 0, cell.at), text: cell.text }));
}

/** Undefined unless every cell is the name of a month. */
function byMonth(cells: Value[], style: Style): ((a: Value, b: Value) => number) | undefined {
  const firstOf = (cell: Value): Value => ({ ...cell, text: `1 ${cell.text}` });
  const areMonths = cells.every(
    (cell) => /^\p{L}+\.?$/u.test(cell.text) && periodIn(firstOf(cell).text, style)?.isYearless,
  );
  return areMonths ? (a, b) => orderOf(firstOf(a), firstOf(b), ValueType.DATE, style) : undefined;
}

/** An avatar's initials stand before the name, and the name is what is sorted. */
const withoutInitials = (cell: Value): Value => ({ ...cell, text: cell.text.replace(/^(\p{Lu})\p{Lu}?\t(?=\1)/u, '') });

function sorted(reader: Reader, { kind, left }: Relation, { list, rows }: Picked): Outcome {
  const { style } = reader;
  const all = rows.map((row) => withoutInitials(reader.cell({ list, row }, left?.text ?? '')));
  const isSet = ({ text }: Value): boolean => !isBlank(text);
  // Rows with no value are put first or last. One that shows "NaN" has lost its value.
  const isShown = ({ text }: Value): boolean => !isBlank(text) || /\p{L}/u.test(text);
  const shown = all.slice(Math.max(all.findIndex(isShown), 0), all.findLastIndex(isShown) + 1);
  const cells = (reader.type !== ValueType.TEXT && asDurations(shown)) || shown;
  if (cells.length < 2) throw new Unclear(`${rowsInWords(rows)}, with too few values to show an order`);
  if (!cells.every(isSet)) throw new Unclear('some rows among the others have no value');
  const type = reader.type || typeAmong(cells, true, style);
  if (isNumeric(type)) requireOneWord(cells, type, style);
  const unread = !reader.type && type === ValueType.TEXT && cells.every(({ text }) => /\p{Sc}/u.test(text));
  if (unread) throw new Unclear(`${shownAs(cells[0]?.text ?? '')} is neither one amount nor only words`);
  const sign = kind === RelationKind.ASCENDING ? 1 : -1;
  const inCalendar = reader.type === ValueType.TEXT ? undefined : byMonth(cells, style);
  const orders =
    type === ValueType.TEXT && !inCalendar
      ? textOrders(style.locale)
      : [inCalendar ?? ((a: Value, b: Value) => orderOf(a, b, type, style))];
  const breaks = orders.map((order) =>
    cells.findIndex((cell, at) => at > 0 && sign * order(cells[at - 1] as Value, cell) > 0),
  );
  const at = breaks[0] ?? 0;
  if (at >= 0 && breaks.includes(-1) && cells.length < fewestForOtherOrders)
    throw new Unclear('they are in order only by letter case, punctuation or digits, which may be chance');
  const around = cells.slice(Math.max(at - 4, 0), at + 4).map(valueInWords);
  return {
    holds: breaks.includes(-1),
    observed: `${shownAs(cells[at - 1]?.text ?? '')} comes before ${shownAs(cells[at]?.text ?? '')}: ${around.join(', ')}`,
  };
}

function distinct(reader: Reader, { left }: Relation, { list, rows }: Picked): Outcome {
  if (rows.length === 0) throw new Unclear('there are no rows, which proves nothing');
  const cells = rows.map((row) => reader.cell({ list, row }, left?.text ?? '')).filter(({ text }) => !isBlank(text));
  if (cells.length === 0) throw new Unclear('no row has a value, which proves nothing');
  if (new Set(cells).size < cells.length) throw new Unclear('a cell spans several rows');
  const texts = cells.map(({ text }) => text);
  const seen = new Set<string>();
  const twice = texts.find((text) => seen.size === seen.add(normalize(text)).size);
  const longer = texts.find((text) => text.includes('\t') && seen.has(normalize(text.split('\t')[0] ?? '')));
  if (twice === undefined && longer) throw new Unclear(`${shownAs(longer)} only adds to what another row says`);
  return { holds: twice === undefined, observed: `${shownAs(twice ?? '')} is there more than once` };
}

function named(reader: Reader, { kind, left, right }: Relation, { list, rows }: Picked): Outcome {
  const values = right.flatMap((operand) => reader.values(operand));
  const texts = values.map(({ text }) => text);
  if (texts.length < (kind === RelationKind.ONLY ? 1 : 2)) throw new Unclear('it names too few rows');
  const column = left?.text && left.text !== 'row' ? left.text : undefined;
  const cellOf = (row: Row): string => reader.cell({ list, row }, column ?? 'row', ValueType.TEXT).text;
  const byCell = new Map<string, Row[]>();
  for (const row of rows) {
    const key = bareLabel(cellOf(row));
    byCell
      .set(key, byCell.get(key) ?? [])
      .get(key)
      ?.push(row);
  }
  const fitting = values.map(({ text, isLiteral }) => {
    const whole = byCell.get(bareLabel(text)) ?? [];
    return column || (!isLiteral && whole.length > 0) ? whole : rows.filter((row) => rowSays(row, text));
  });
  const isWritten = values.every(({ isLiteral }) => isLiteral);
  const expected = texts.slice(0, mostNamed).map(shownAs).join(', ') + (texts.length > mostNamed ? ', …' : '');
  const observed = `${rowsInWords(rows)}${isWritten ? '' : `, and those meant are ${expected}`}`;
  if (kind === RelationKind.IN_ORDER && isWritten) {
    const places = texts.map((text, at) => rows.indexOf(reader.row(column ? (fitting[at] ?? []) : rows, text)));
    return { holds: places.every((place, at) => place > (places[at - 1] ?? -1)), observed };
  }
  if (kind === RelationKind.IN_ORDER) {
    const met = rows.reduce((count, row) => count + Number(fitting[count]?.includes(row) ?? false), 0);
    return { holds: met === texts.length, observed };
  }
  // One row that is still as it was shows that the list has not been reworded.
  if (isWritten && fitting.every((fits) => fits.length === 0) && rows.length === texts.length)
    for (const text of texts) reader.lostTexts.add(text);
  const taken = new Set<Row | undefined>();
  for (const fits of fitting.sort((a, b) => a.length - b.length)) taken.add(fits.find((row) => !taken.has(row)));
  return { holds: !taken.has(undefined) && taken.size === rows.length, observed };
}

function decide(reader: Reader, relation: Relation): Outcome {
  const { kind, comparison, right } = relation;
  const isWording = ({ kind: its, text }: Operand): boolean =>
    its === ValueKind.LITERAL && !isAboutSize(comparison) && Boolean(text);
  if (comparison) for (const { text } of right.filter(isWording)) reader.lostTexts.add(text);
  if (kind === RelationKind.COMPARE) return claim(reader, relation);
  if (relation.left?.before) throw new Unclear('only single values can be read on an earlier screen');
  const picked = reader.rows(relation.rows);
  if ([RelationKind.EACH, RelationKind.SOME, RelationKind.NONE].includes(kind))
    return quantify(reader, relation, picked);
  if (kind === RelationKind.ASCENDING || kind === RelationKind.DESCENDING) return sorted(reader, relation, picked);
  if (kind === RelationKind.DISTINCT) return distinct(reader, relation, picked);
  if (kind === RelationKind.ONLY || kind === RelationKind.IN_ORDER) return named(reader, relation, picked);
  throw new Unclear('it cannot be checked');
}

/** With its templates as the texts that they show. */
export function plainRelation(fact: Fact): Relation | undefined {
  const [{ relation }, originals] = [rewriteFact(fact, display), operandsOf(fact.relation)];
  const placed = (rows: Rows | undefined, original: Rows | undefined): Rows | undefined =>
    rows && { ...rows, recalled: original?.recalled };
  if (!relation) return undefined;
  return mapOperands({ ...relation, rows: placed(relation.rows, fact.relation?.rows) }, (operand) => {
    const original = originals.shift();
    return { ...operand, recalled: original?.recalled, rows: placed(operand.rows, original?.rows) };
  });
}

function findOnce(screen: Screen, relation: Relation, ask: Ask): RelationFinding {
  const reader = new Reader(screen, relation, ask);
  let [outcome, unclear] = [{ holds: false, observed: '' }, false];
  try {
    outcome = decide(reader, relation);
  } catch (error) {
    if (!(error instanceof Unclear || error instanceof Missing)) throw error;
    [outcome, unclear] = [{ holds: false, observed: error.message }, error instanceof Unclear];
  }
  const lost = [...reader.lostTexts].filter((text) => !isFigure(text) && !states.test(bareLabel(text)));
  return {
    ...outcome,
    unclear,
    placeFound: !unclear,
    lostTexts: outcome.holds ? [] : lost,
    witnesses: [...reader.witnesses].sort((a, b) => a - b),
    lists: [...reader.lists],
  };
}

/** It holds, or fails, only if it does so however the screen is read. */
export function findRelation(screen: Screen, fact: Fact): RelationFinding {
  const relation = plainRelation(fact);
  const undecided = { holds: false, unclear: true, placeFound: false, lostTexts: [] };
  try {
    if (!relation) throw new Unclear('it cannot be checked');
    const [{ result: likeliest }, ...others] = allReadings((ask) => findOnce(screen, relation, ask));
    const rival = others.find(
      ({ result: { holds, unclear }, taken }) =>
        (unclear || holds !== likeliest.holds) && (likeliest.holds || !taken.some(({ isRemote }) => isRemote)),
    );
    return rival && !likeliest.unclear ? { ...likeliest, ...undecided, observed: dependsOn(rival) } : likeliest;
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    return { ...undecided, observed: error.message, witnesses: [], lists: [] };
  }
}

/** The lists of which every row counts for the fact. */
export const listsReadBy = (screen: Screen, fact: Fact): List[] => findRelation(screen, fact).lists;
