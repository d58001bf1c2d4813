// Tells a list's lines of totals from its rows, where no markup does.
import { bareLabel } from '../text.ts';
import { isProse, type Part, textOfParts } from '../values/parts.ts';
import { hasDigit } from '../words.ts';

interface Line {
  parts: Part[];
}

const totals =
  /^((sub|grand|order|cart) ?-?)?(totals?|totale|totaal|sum|summe|somme|gesamt|gesamtsumme|zwischensumme|итого|合計|合计|小計)$/u;
const charges = /^(tax(es)?|vat|shipping|delivery|discount|mwst|versand|tva|iva)$/u;
// A caption and its amount.
const partsOfTotal = 2;

const captionOf = ({ parts }: Line): string =>
  hasDigit(textOfParts(parts))
    ? bareLabel((parts.find(isProse)?.text ?? '').replace(/\([^()]*\)|[\p{N}\p{Sc}%.,:]/gu, ''))
    : '';
const wordedIn = ({ parts }: Line): number => parts.filter(({ text }) => /\p{L}{2}/u.test(text)).length;

/** Whether the lines are an order's summary, and none of its rows. */
export const areTotals = ([first]: Line[]): boolean => first !== undefined && totals.test(captionOf(first));

export function withoutTotals<Row extends Line>(rows: Row[]): Row[] {
  const [first] = rows;
  // A list of nothing but totals is still a list.
  if (!first || areTotals(rows)) return rows;
  const captions = rows.map(captionOf);
  const isTotal = rows.map((row, at) => {
    const [caption = '', isShort] = [captions[at], row.parts.length < first.parts.length];
    // A payee may be called Total, and "Total due" is known for one only by its empty cells.
    if (totals.test(caption)) return isShort || wordedIn(row) < 2 || at === rows.length - 1;
    const words = caption.split(' ');
    const isBare = isShort && row.parts.length <= partsOfTotal;
    return isBare && words.length <= 3 && words.some((word) => totals.test(word));
  });
  const earliest = isTotal.indexOf(true);
  if (earliest < 0) return rows;
  // Each group of rows may have a subtotal of its own.
  let end = captions.lastIndexOf(captions[earliest] ?? '');
  while (end > 1 && charges.test(captions[end - 1] ?? '')) end--;
  const fewest = rows.slice(0, earliest).reduce((least, { parts }) => Math.min(least, parts.length), Infinity);
  const isRecord = ({ parts }: Row, at: number): boolean =>
    parts.length > partsOfTotal && parts.length >= fewest && !charges.test(captions[at] ?? '');
  return rows.filter((row, at) => !isTotal[at] && (at < end || isRecord(row, at)));
}
