// Knows a link in a row by where it leads, as an issue's labels or its author.
import type { Screen } from '@qa-agent/proto';
import { matchesRoute, routePatternOf } from '../route.ts';
import { elementAt, subtreeOf } from '../tree.ts';
import { type Part, partsOf, textOfParts } from '../values/parts.ts';
import type { Row } from './list.ts';

const mostRoutes = 4;

const linksIn = (screen: Screen, { at }: Row): number[] =>
  subtreeOf(screen, at).filter((one) => URL.canParse(elementAt(screen, one).link));

export function linksTo(screen: Screen, row: Row, pattern: string): Pick<Part, 'at' | 'text'>[] {
  return linksIn(screen, row)
    .filter((at) => matchesRoute(elementAt(screen, at).link, pattern))
    .map((at) => ({ at, text: textOfParts(partsOf(screen, at)) || elementAt(screen, at).name }))
    .filter(({ text }) => text);
}

const segmentsOf = ({ href }: URL): string[] => routePatternOf(href).split('/');

/** The same for links that differ only in their last part, or in the values of their query. */
export function kindOfLink(link: string): string {
  if (!URL.canParse(link)) return '';
  const url = new URL(link);
  return [url.origin, segmentsOf(url).slice(0, -1), ...url.searchParams.keys()].join(' ');
}

/** Patterns for the kinds of link in the rows, where there are several kinds. What differs among rows is `*`. */
export function routesIn(screen: Screen, rows: Row[]): string[] {
  const kinds = new Map<string, URL[]>();
  for (const at of rows.flatMap((row) => linksIn(screen, row))) {
    const url = new URL(elementAt(screen, at).link);
    if (!URL.canParse(screen.url) || url.origin !== new URL(screen.url).origin) continue;
    const key = kindOfLink(url.href);
    kinds.set(key, [...(kinds.get(key) ?? []), url]);
  }
  const patterns = [...kinds.values()].map((urls) => {
    const [first] = urls as [URL];
    const varies = (read: (url: URL) => unknown): boolean => urls.some((url) => read(url) !== read(first));
    const keys = [...first.searchParams.keys()];
    const key = keys.find((name) => varies((url) => url.searchParams.get(name))) ?? keys.at(-1);
    const path = segmentsOf(first);
    const isOpen = key === undefined || varies((url) => segmentsOf(url).at(-1));
    return `${(isOpen ? path.with(-1, '*') : path).join('/')}${key === undefined ? '' : `?${key}=*`}`;
  });
  return patterns.length > 1 ? [...new Set(patterns)].slice(0, mostRoutes) : [];
}
