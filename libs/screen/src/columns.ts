// A person knows a table's cell by the header above it.
import { type Element, Grouping, type Screen } from '@qa-agent/proto';
import { ancestorsOf, centreOf, elementAt, endOf, indexesWhere, isControl, nearest } from './tree.ts';

export function headerAround(screen: Screen, index: number): number | undefined {
  return [index, ...ancestorsOf(screen, index)].find((at) => elementAt(screen, at).role === 'columnheader');
}

/** The texts and controls in those headers' columns, in ascending order. */
export function cellsUnder(screen: Screen, headers: number[]): number[] {
  const columns = [...new Set(headers)].flatMap((header) => {
    const table = nearest(screen, header, Grouping.SECTION);
    const { x = 0, width = 0 } = elementAt(screen, header).bounds ?? {};
    return table === undefined ? [] : [{ start: endOf(screen, header), end: endOf(screen, table), x, width }];
  });
  const isCell = (element: Element, at: number): boolean => {
    const { x: centre } = centreOf(element.bounds);
    return (
      columns.some(({ start, end, x, width }) => at >= start && at < end && centre >= x && centre < x + width) &&
      !element.grouping &&
      (element.text !== '' || element.role === 'img' || isControl(element)) &&
      headerAround(screen, at) === undefined
    );
  };
  return columns.length === 0 ? [] : indexesWhere(screen, isCell);
}
