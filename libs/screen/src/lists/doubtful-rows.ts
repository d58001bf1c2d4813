// Rows that may be no records: a note that there are none, and headers that no markup tells from the rows under them.
import type { Rect, Screen } from '@qa-agent/proto';
import { normalize, sameLabel } from '../text.ts';
import { elementAt, onOneLine } from '../tree.ts';
import { isFigure } from '../values/figures.ts';
import { isProse, type Part } from '../values/parts.ts';
import { hasDigit } from '../words.ts';
import type { List } from './find-lists.ts';

const absence =
  /(?<![\p{L}-])(no|not|none|nothing|nobody|empty|loading|all (done|clear|caught up)|\p{L}+n't|0 \p{L}+|kein\p{L}*|nichts|leer|aucune?|vide|ningún|ninguna|sin resultados|vacío|nessuna?|nenhuma?|geen|нет|ничего)(?![\p{L}-]|\.? ?\d)|ありません|没有|暂无/u;
const fewestHeadersAlone = 3;

/** The text of a lone row that has nothing of a record, and speaks of something missing. It only ever raises doubt. */
export function possibleNote({ rows }: List): string | undefined {
  const [row, ...others] = rows;
  if (!row || others.length > 0) return undefined;
  const isRecord = row.parts.some(({ kind, text }) => kind === 'checkbox' || kind === 'field' || isFigure(text));
  const [lead, ...more] = row.parts.filter((part) => isProse(part) && !part.isRepeated);
  return !isRecord && lead && more.length <= 1 && absence.test(normalize(lead.text)) ? lead.text : undefined;
}

/** The first row's texts, if they are words on one line that no other row has. */
function topLine(screen: Screen, { headers, rows: [first, ...others] }: List): Part[] {
  const parts = first?.parts.filter((part) => isProse(part) || part.kind === 'button') ?? [];
  const boundsOf = (part: Part | undefined): Rect | undefined => part && elementAt(screen, part.at).bounds;
  const isLine = parts.every((part) => !hasDigit(part.text) && onOneLine(boundsOf(parts[0]), boundsOf(part)));
  const isOwn = !others.some((row) => row.parts.some(({ text }) => parts.some((part) => part.text === text)));
  return headers.length === 0 && parts.length > 1 && isLine && isOwn ? parts : [];
}

/** Whether the first row has only words where all others have a number. */
export function mayBeHeaded(screen: Screen, list: List): boolean {
  const [line, [first, ...others]] = [topLine(screen, list), list.rows];
  if (!first || line.length === 0 || line.some(({ text }) => isFigure(text))) return false;
  if (others.length === 0)
    return (
      elementAt(screen, first.at).role === 'group' &&
      line.length >= fewestHeadersAlone &&
      first.parts.every(({ kind }) => kind === 'text')
    );
  const isUnder = (head: Part, { at, text }: Part): boolean => hasDigit(text) && overlapOf(screen, head.at, at) > 0;
  return line.some((head) => others.every(({ parts }) => parts.some((part) => isUnder(head, part))));
}

/** How far two elements reach over each other from side to side. Negative for a gap. */
export function overlapOf(screen: Screen, a: number, b: number): number {
  const { x: left = 0, width: own = 0 } = elementAt(screen, a).bounds ?? {};
  const { x = 0, width = 0 } = elementAt(screen, b).bounds ?? {};
  return Math.min(left + own, x + width) - Math.max(left, x);
}

/** A check that calls a column by a text of the first row thereby says that this row is the headers. */
export function withNamedHeaders(screen: Screen, list: List, name: string, columns: string[]): List {
  const line = topLine(screen, list);
  const names = mayBeHeaded(screen, list) ? [name, ...columns] : columns;
  if (!line.some(({ text }) => names.some((one) => one && sameLabel(text, one)))) return list;
  return { ...list, headers: line.map(({ at, text }) => ({ at, text, isUnmarked: true })), rows: list.rows.slice(1) };
}
