// Rows that may be no records: headers with no markup, a note that there are none, and a line that is unlike the rest.
import { Grouping, type Screen } from '@qa-agent/proto';
import { normalize } from '../text.ts';
import { elementAt, onOneLine } from '../tree.ts';
import { isFigure } from '../values/figures.ts';
import { isProse, type Part, textOfParts } from '../values/parts.ts';
import { hasDigit } from '../words.ts';
import { listsOn } from './find-lists.ts';
import { boxOf, isNear, lackedBy, leadsAlike, likenessOf, overlapOf, saidIn, traitsOf } from './likeness.ts';
import type { List, Row } from './list.ts';

// These words only ever raise doubt.
const absence =
  /(?<![\p{L}-])(no|not|none|nothing|nobody|empty|loading|\p{L}+n't|0 \p{L}+|kein\p{L}*|nichts|leer|aucune?|vide|ningún|ninguna|sin resultados|vacío|nessuna?|nenhuma?|geen|нет|ничего)(?![\p{L}-]|\.? ?\d)|ありません|没有|暂无/u;
const fewestHeadersAlone = 3;
const longestNote = 3;

const holdsInput = ({ parts }: Row): boolean =>
  parts.some(({ kind, text }) => kind === 'checkbox' || (kind === 'field' && text));

/** The first row's texts, if they are words on one line that no other row has. */
export function topLine(screen: Screen, { headers, rows: [first, ...others] }: List): Part[] {
  const parts = first?.parts.filter((part) => isProse(part) || part.kind === 'button') ?? [];
  const [lead] = parts;
  const isInLine = ({ at, text }: Part): boolean =>
    !hasDigit(text) && onOneLine(lead && elementAt(screen, lead.at).bounds, elementAt(screen, at).bounds);
  const isOwn = !others.some((row) => row.parts.some(({ text }) => parts.some((part) => part.text === text)));
  return headers.length === 0 && parts.length > 1 && parts.every(isInLine) && isOwn ? parts : [];
}

/** Whether the first row has a plain word over what is a number, a control or a picture in all others. */
export function mayBeHeaded(screen: Screen, list: List): boolean {
  const [line, [first, ...others]] = [topLine(screen, list), list.rows];
  if (!first || line.length === 0 || line.some(({ text }) => isFigure(text))) return false;
  const isPlain = first.parts.every(({ kind }) => kind === 'text');
  if (others.length === 0)
    return elementAt(screen, first.at).role === 'group' && line.length >= fewestHeadersAlone && isPlain;
  const isUnder = (head: Part, { at, text, kind }: Part): boolean =>
    (hasDigit(text) || text.includes('@') || (isPlain && kind !== 'text')) && overlapOf(screen, head.at, at) > 0;
  return line.some((head) => others.every(({ parts }) => parts.some((part) => isUnder(head, part))));
}

/** Whether another list has a row with just such parts in just such places, as the next column of a board does. */
function hasTwin(screen: Screen, row: Row): boolean {
  const measuresOf = ({ at, parts }: Row): number[] => {
    const { x, y, width } = boxOf(screen, at);
    return [width, ...parts.map((part) => boxOf(screen, part.at)).flatMap((box) => [box.x - x, box.y - y, box.height])];
  };
  const kindsOf = ({ at, parts }: Row): string => [elementAt(screen, at).role, ...parts.map(({ kind }) => kind)].join();
  const [kinds, measures] = [kindsOf(row), measuresOf(row)];
  const isTwin = (other: Row): boolean =>
    kindsOf(other) === kinds && measuresOf(other).every((measure, at) => isNear(measure, measures[at] ?? 0));
  return saidIn(row).length > 1 && listsOn(screen).some(({ rows }) => rows.length > 1 && rows.some(isTwin));
}

/** With no others to be like, a row must show by itself that it is a record. */
export function mayBeNote(screen: Screen, { rows, headers, isLoose }: List): boolean {
  const [row] = rows;
  if (!row || rows.length > (isLoose ? longestNote : 1)) return false;
  if (rows.some((one) => holdsInput(one) || one.parts.some(({ text }) => isFigure(text)))) return false;
  const said = saidIn(row);
  if (headers.length > 0) return said.length < Math.min(2, headers.length) || (said.length < 2 && speaksOfAbsence(row));
  const isPlain = !isLoose && said[0]?.kind !== 'link' && !said.slice(1).some(({ text }) => hasDigit(text));
  const parts = row.parts.filter(({ isRepeated, kind }) => !isRepeated && kind !== 'image');
  const isOneLine = parts.length > 1 && parts.every(({ at }) => isBeside(screen, parts[0]?.at ?? at, at));
  const isRecord = !isPlain || isOneLine || traitsOf(screen, row).includes('money') || hasTwin(screen, row);
  return !isRecord || rows.some(speaksOfAbsence);
}

const speaksOfAbsence = ({ parts }: Row): boolean => absence.test(normalize(textOfParts(parts.filter(isProse))));
const isBeside = (screen: Screen, a: number, b: number): boolean =>
  onOneLine(elementAt(screen, a).bounds, elementAt(screen, b).bounds);

/**
 * Lines that lack what the others have, as a group's title, a "Load more" or a placeholder does. Those that are `faint`
 * look just like a row that has lost one part.
 */
export function oddRows(screen: Screen, { rows, headers, container }: List): { odd: Row[]; faint: Row[] } {
  const found = { odd: [] as Row[], faint: [] as Row[] };
  const isBare = (row: Row): boolean => saidIn(row).length <= 1 && !holdsInput(row);
  const full = rows.filter((row) => !isBare(row));
  const areMostFull = full.length * 2 >= rows.length;
  const likeness = likenessOf(screen, areMostFull ? full : rows);
  const isTable = headers.length > 0;
  const isListed = isTable || ['list', 'listbox', 'table'].includes(elementAt(screen, container).role);
  if (rows.length < 2 || likeness.says[2] === 0) return found;
  const [, usual] = likeness.says;
  for (const row of rows) {
    const hasTheirControl = likeness.sample.length > 1 && row.parts.some(({ text }) => likeness.labels.includes(text));
    if (holdsInput(row) || hasTheirControl) continue;
    const [said, lacked] = [saidIn(row).length, lackedBy(screen, row, likeness).length];
    const isUnlike = !isTable && lacked > Number(!isBare(row) && (isListed || isMarked(screen, row)));
    if (said > 0 && !isUnlike && !(isBare(row) && usual > 2)) continue;
    const hasLostOne = said > 0 && said >= usual - 1 && lacked <= 1 && leadsAlike(screen, row, likeness.sample);
    found[hasLostOne ? 'faint' : 'odd'].push(row);
  }
  return found;
}

const isMarked = (screen: Screen, { at }: Row): boolean => elementAt(screen, at).grouping === Grouping.ITEM;
