// One reading of a list. A line is a row, or is none, only if that is proved or the check says so. Else it is asked.
import type { Screen } from '@qa-agent/proto';
import type { Ask } from '../doubts.ts';
import { containsWords, sameLabel } from '../text.ts';
import { perScreen } from '../tree.ts';
import { captionedIn } from '../values/captioned.ts';
import { isFigure } from '../values/figures.ts';
import { textOfParts } from '../values/parts.ts';
import { shownAs } from '../values/typed.ts';
import { rowInWords, rowSays } from './cells.ts';
import { asDrawn, listsOn } from './find-lists.ts';
import { saidIn } from './likeness.ts';
import type { List, Row } from './list.ts';
import { headingOver, reachOf } from './list-names.ts';
import { groupsAmong, holdersAmong } from './nesting.ts';
import { mayBeHeaded, mayBeNote, oddRows, topLine } from './odd-rows.ts';
import { straysOf } from './strays.ts';
import { totalsAmong } from './totals.ts';

/** What a check says of a list, by the way in which it speaks of it. */
export interface Spoken {
  name: string;
  /** What the app shows in place of rows. */
  empty: string;
  columns: string[];
  /** Values outside of the rows. */
  captions: string[];
  /** The texts by which it calls rows. */
  rows: string[];
}

const holders = perScreen((screen) => holdersAmong(screen, listsOn(screen)));
const foundStrays = perScreen(() => new Map<string, Row[]>());

function straysFor(screen: Screen, list: List, name: string): Row[] {
  const key = `${list.start} ${list.headers.length} ${name}`;
  const strays = foundStrays(screen).get(key) ?? straysOf(screen, list, reachOf(screen, list, name));
  foundStrays(screen).set(key, strays);
  return strays;
}

function inWords(lines: Row[]): string {
  const [first] = lines;
  const lead = first?.parts.length ? rowInWords(first) : 'a blank line';
  return lines.length > 1 ? `${lead} and ${lines.length - 1} more are rows` : `${lead} is a row`;
}

function withHeaders(screen: Screen, list: List, { name, columns }: Spoken, ask: Ask): List {
  const [line, mayBe] = [topLine(screen, list), mayBeHeaded(screen, list)];
  const names = mayBe ? [name, ...columns] : columns;
  const [lines, rows] = [list.lines, list.rows.slice(1)];
  if (line.some(({ text }) => names.some((one) => one && sameLabel(text, one))))
    return { ...list, lines, rows, headers: line.map(({ at, text }) => ({ at, text, isUnmarked: true })) };
  const question = `${shownAs(line[0]?.text ?? '')} begins a row or the headers (if so, name the list by a header)`;
  return mayBe && ask({ question }) ? { ...list, rows } : list;
}

export function readList(screen: Screen, found: List, spoken: Spoken, ask: Ask): List {
  const { empty, captions } = spoken;
  const isNote = ({ parts }: Row): boolean => empty !== '' && containsWords(textOfParts(parts), empty);
  if ((found.rows.length === 1 || found.isLoose) && found.rows.some(isNote)) return { ...found, rows: [] };
  const list = withHeaders(screen, found, spoken, ask);
  const rows = new Set(list.rows);
  const isCaptioned = ({ parts }: Row): boolean => captions.some((one) => captionedIn(screen, parts, one).length > 0);
  const isCalled = (row: Row): boolean => spoken.rows.some((text) => rowSays(row, text));
  const doubt = (lines: Row[], why: string, isRemote = false): void => {
    if (lines.length > 0 && ask({ question: `${inWords(lines)}${why}`, isRemote }))
      for (const line of lines) if (!rows.delete(line)) rows.add(line);
  };

  const { called, between, possible } = totalsAmong(screen, list.lines);
  for (const lines of [called, between, possible]) {
    for (const line of lines.filter(isCaptioned)) rows.delete(line);
    for (const line of lines.filter((one) => isCalled(one) && !isCaptioned(one))) rows.add(line);
    const open = lines.filter((line) => !isCaptioned(line) && !isCalled(line));
    doubt(open, lines === between ? ', or a charge' : ', or a total');
  }
  const records = (): List => ({ ...list, rows: list.rows.filter((row) => rows.has(row) && !possible.includes(row)) });
  const { odd, faint } = oddRows(screen, records());
  for (const lines of [odd, faint]) {
    const open = lines.filter((line) => !isCalled(line));
    doubt(open, ', though unlike the others', lines === faint);
  }
  if (!empty && list.rows.length === found.rows.length && mayBeNote(screen, list) && !list.rows.some(isCalled))
    doubt(list.rows, ', or a note that there are none (give any such note as "empty")');
  const [first, ...later] = list.rows;
  const isOneThing = list.isLoose && first && !isFigure(textOfParts(first.parts));
  if (isOneThing && later.some(({ parts }) => isFigure(textOfParts(parts)))) doubt(later, ', or a part of the first');

  const groups = groupsAmong(holders(screen)(list));
  const [group] = groups.some(({ row, rest }) => rest > 0 && isCalled({ ...row, parts: saidIn(row).slice(0, 1) }))
    ? []
    : groups;
  if (group && ask({ question: `${rowInWords(group.row)} is a row, or a group of rows` }))
    for (const { row, inner } of groups) {
      rows.delete(row);
      for (const one of inner.rows) rows.add(one);
    }

  const strays = list.rows.length > 0 ? straysFor(screen, list, spoken.name).filter((one) => !isCaptioned(one)) : [];
  const isApart = ({ at }: Row): boolean => headingOver(screen, at) !== headingOver(screen, list.start);
  doubt(
    strays.filter((stray) => !isApart(stray)),
    ' of this list too',
  );
  doubt(strays.filter(isApart), ' of this list too, under a heading of their own');
  const isAsFound = rows.size === list.rows.length && list.rows.every((row) => rows.has(row));
  const inTreeOrder = [...rows].sort((a, b) => a.at - b.at);
  return isAsFound ? list : { ...list, rows: asDrawn(screen, inTreeOrder) };
}
