// Values with no caption, which a person knows by what they are: "the heading", "the price".
import type { Screen } from '@qa-agent/proto';
import { columnOf } from '../lists/cells.ts';
import { listsOn } from '../lists/find-lists.ts';
import { ancestorsOf, elementAt } from '../tree.ts';
import { type Part, textOfParts } from './parts.ts';
import type { Value } from './typed.ts';

const names = /^the ((?:(?:first|second|third|last) )?(heading|price|date)|text)$/i;

export const isUncaptioned = (name: string): boolean => names.test(name);

/** `parts` are the page's, or those of a place in it. On a page, the rows of its lists have their own prices and dates. */
export function uncaptionedIn(screen: Screen, parts: Part[], name: string, isPage: boolean): Value | undefined {
  const [, wanted = '', kind] = names.exec(name.toLowerCase()) ?? [];
  const ownOf = (some: Part[]): Value => ({ text: textOfParts(some), at: some.map(({ at }) => at) });
  if (!kind) return ownOf(parts);
  if (kind === 'heading') {
    const headingOf = ({ at }: Part): number | undefined =>
      [at, ...ancestorsOf(screen, at)].find((one) => elementAt(screen, one).role === 'heading');
    const headings = [...new Set(parts.flatMap((part) => headingOf(part) ?? []))];
    const heading = headings.at({ second: 1, third: 2, last: -1 }[wanted.split(' ')[0] ?? ''] ?? 0);
    return heading === undefined ? undefined : ownOf(parts.filter((part) => headingOf(part) === heading));
  }
  const lists = isPage ? listsOn(screen).filter(({ rows, isLoose }) => rows.length > 1 && !isLoose) : [];
  const listed = new Set(lists.flatMap(({ rows }) => rows.flatMap((row) => row.parts.map(({ at }) => at))));
  const row = { at: 0, parts: parts.filter(({ at }) => !listed.has(at)) };
  const asList = { container: 0, start: 0, headers: [], lines: [row], rows: [row], isMenu: false, isLoose: false };
  const column = columnOf(screen, asList, wanted);
  return typeof column === 'string' ? undefined : column(row);
}
