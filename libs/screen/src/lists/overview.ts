// The lists of a screen as facts read them, for a model that is to name one.
import type { Screen } from '@qa-agent/proto';
import { quote } from '../text.ts';
import { isInside } from '../tree.ts';
import { columnNames, columnOf } from './cells.ts';
import { listsOn } from './find-lists.ts';
import type { List } from './list.ts';
import { nameOfList } from './list-names.ts';

const mostLists = 6;
const mostRows = 12;
const mostColumns = 10;

function columnLines(screen: Screen, list: List): string[] {
  return columnNames(screen, list)
    .slice(0, mostColumns)
    .flatMap((name) => {
      const column = columnOf(screen, list, name);
      if (typeof column === 'string') return [];
      const cells = list.rows.slice(0, mostRows).map((row) => quote(column(row).text.replace(/\t/g, ' '), 32));
      return ` ${quote(name)}: ${cells.join(',')}${list.rows.length > mostRows ? ',…' : ''}`;
    });
}

export function listsInWords(screen: Screen): string[] {
  const all = listsOn(screen);
  const isNested = (list: List): boolean =>
    all.some(({ rows }) => rows.length > 1 && rows.some(({ at }) => isInside(screen, list.container, at)));
  const rank = (list: List): number => 4 * Number(list.isMenu) + 2 * Number(list.isLoose) + Number(isNested(list));
  const lines: string[] = [];
  for (const list of all.slice(0, 200).sort((a, b) => rank(a) - rank(b))) {
    const { rows, isMenu } = list;
    const name = isMenu && rows.length < 2 ? undefined : nameOfList(screen, list);
    if (name === undefined) continue;
    const head = `list ${quote(name)}, ${rows.length} row${rows.length === 1 ? '' : 's'}${rows[0] ? ` from [${rows[0].at}]` : ''}`;
    if (lines.push([head, ...(isMenu ? [] : columnLines(screen, list))].join('\n')) === mostLists) break;
  }
  return lines;
}
