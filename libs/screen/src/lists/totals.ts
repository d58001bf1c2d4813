// Tells a list's lines of totals from its rows. Words and shapes only suggest one: markup or arithmetic proves it.
import type { Screen } from '@qa-agent/proto';
import { bareLabel } from '../text.ts';
import { elementAt } from '../tree.ts';
import { figuresIn, tidy } from '../values/figures.ts';
import { isProse, textOfParts } from '../values/parts.ts';
import { styleOf } from '../values/style.ts';
import { hasDigit } from '../words.ts';
import { alignedPx, boxOf, isWorded, saidIn } from './likeness.ts';
import type { Row } from './list.ts';

export interface Totals {
  proved: Row[];
  /** Called a total, but not borne out. */
  called: Row[];
  /** Among totals, as a tax is. */
  between: Row[];
  /** Likelier to be rows. */
  possible: Row[];
}

const totals =
  /^((sub|grand|order|cart) ?-?)?(totals?|totale|totaal|sum|summe|somme|gesamt|gesamtsumme|zwischensumme|итого|合計|合计|小計)$/u;
const charges = /^(tax(es)?|vat|shipping|delivery|discount|mwst|versand|tva|iva)$/u;
const summaries = /^(due|balance|average|mean|overall|pay|payable)$/u;
// A caption and its amount.
const partsOfTotal = 2;

const captionOf = ({ parts }: Row): string =>
  hasDigit(textOfParts(parts))
    ? bareLabel((parts.find(isProse)?.text ?? '').replace(/\([^()]*\)|[\p{N}\p{Sc}%.,:]/gu, ''))
    : '';
const hasWord = (caption: string, ...lists: RegExp[]): boolean =>
  caption.split(' ').length <= 3 && caption.split(' ').some((word) => lists.some((list) => list.test(word)));

/** Whether the lines are an order's summary, and none of its rows. */
export const areTotals = ([first]: Row[]): boolean => first !== undefined && totals.test(captionOf(first));
export const isCalledSummary = (row: Row): boolean => hasWord(captionOf(row), totals, charges, summaries);

/** The last first, since a total has fewer than its rows. */
function amountsOf(screen: Screen, row: Row): number[] {
  const { decimalMark } = styleOf(screen);
  const figures = saidIn(row).flatMap(({ text }) => figuresIn(tidy(text), decimalMark));
  return figures.flatMap(({ amount, isPercent }) => (isPercent ? [] : amount)).reverse();
}

/** Whether its last amount is the sum of theirs, or of their prices times their quantities. */
function addsUp(screen: Screen, total: Row, rows: Row[], extras: Row[] = []): boolean {
  const [[shown], lines] = [amountsOf(screen, total), rows.map((row) => amountsOf(screen, row))];
  const extra = extras.reduce((sum, row) => sum + (amountsOf(screen, row)[0] ?? 0), 0);
  const sums = [
    lines.reduce((sum, [last = 0]) => sum + last, extra),
    lines.reduce((sum, [last = 0, times = 1]) => sum + last * times, extra),
  ];
  return rows.length > 0 && Boolean(shown) && sums.some((sum) => Math.abs(sum - (shown ?? 0)) < 0.005);
}

/** Its caption is one cell across the first columns. */
function isSpanned(screen: Screen, { at }: Row): boolean {
  const row = boxOf(screen, at);
  return elementAt(screen, at).mergedCells.some(({ x, height }) => x <= alignedPx && height <= row.height + alignedPx);
}

/** For each line, whether its words and its shape make it likelier to be a total or a charge than a row. */
function suggested(rows: Row[], captions: string[]): boolean[] {
  const most = rows.reduce((count, { parts }) => Math.max(count, parts.length), 0);
  const isTotal = rows.map(({ parts }, at) => {
    const [caption = '', isShort] = [captions[at], parts.length < (at > 0 ? (rows[0]?.parts.length ?? 0) : most)];
    // A payee may be called Total, and "Total due" is known for one only by its empty cells.
    if (totals.test(caption)) return isShort || parts.filter(isWorded).length < 2 || at === rows.length - 1;
    return isShort && parts.length <= partsOfTotal && hasWord(caption, totals);
  });
  const earliest = isTotal.indexOf(true, 1);
  if (earliest < 0) return isTotal;
  // Each group of rows may have a subtotal of its own.
  let end = captions.lastIndexOf(captions[earliest] ?? '');
  while (end > 1 && hasWord(captions[end - 1] ?? '', charges)) end--;
  const fewest = rows.slice(0, earliest).reduce((least, { parts }) => Math.min(least, parts.length), Infinity);
  const isRecord = ({ parts }: Row, at: number): boolean =>
    parts.length > partsOfTotal && parts.length >= fewest && !charges.test(captions[at] ?? '');
  return rows.map((row, at) => isTotal[at] || (at >= end && !isRecord(row, at)));
}

/** A last line that is not called a total may be one in other words, or in another language. */
function mayClose(screen: Screen, last: Row, above: Row[]): boolean {
  const [amount] = amountsOf(screen, last);
  if (amount === undefined || above.length === 0) return false;
  if (isSpanned(screen, last) || hasWord(captionOf(last), totals, summaries)) return true;
  if (above.length < 2 || last.parts.filter(isWorded).length > 1) return false;
  // 10, 20 and 30 add up by chance.
  const isRound = above.length === 2 && String(amount).replace(/^[-0.]+|\.|0+$/g, '').length < 3;
  return (!isRound || above.every(({ parts }) => parts.length > last.parts.length)) && addsUp(screen, last, above);
}

export function totalsAmong(screen: Screen, lines: Row[]): Totals {
  const captions = lines.map(captionOf);
  const isSuggested = suggested(lines, captions);
  const found: Totals = { proved: [], called: [], between: [], possible: [] };
  // A list of nothing but totals is still a list.
  if (isSuggested.every(Boolean) || (isSuggested[0] && lines[1] && isCalledSummary(lines[1])))
    return { ...found, possible: lines.filter(isCalledSummary) };
  const records = lines.filter((_, at) => !isSuggested[at]);
  const fewest = records.reduce((least, { parts }) => Math.min(least, parts.length), Infinity);
  for (let [from, start] = [0, isSuggested.indexOf(true)]; start >= 0; start = isSuggested.indexOf(true, from)) {
    const next = isSuggested.indexOf(false, start);
    const block = lines.slice(start, next < 0 ? undefined : next);
    const isCalled = (at: number): boolean => hasWord(captions[start + at] ?? '', totals);
    const isSum = (line: Row, at: number): boolean =>
      isCalled(at) &&
      (addsUp(screen, line, lines.slice(from, start), block.slice(0, at)) ||
        ((next < 0 || start === 0) && addsUp(screen, line, records, block.slice(0, at))));
    const closes = block.some(isSum);
    for (const [at, line] of block.entries()) {
      const isProved = isSpanned(screen, line) || (closes && (line.parts.length < fewest || isCalledSummary(line)));
      found[isProved ? 'proved' : isCalled(at) ? 'called' : 'between'].push(line);
    }
    from = start + block.length;
  }
  const last = records.at(-1);
  return { ...found, possible: last && mayClose(screen, last, records.slice(0, -1)) ? [last] : [] };
}
