// What a list is called, and which list a name means.
import { Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { normalize, quote, sameLabel } from '../text.ts';
import { ancestorsOf, elementAt, endOf, indexesWhere, isInside, lastBefore, nearest, perScreen } from '../tree.ts';
import { periodIn } from '../values/dates.ts';
import { isProse, pageParts } from '../values/parts.ts';
import { styleOf } from '../values/style.ts';
import { hasDigit, wordsOf } from '../words.ts';
import { listsOn } from './find-lists.ts';
import { boxOf } from './likeness.ts';
import type { List } from './list.ts';
import { areTotals } from './totals.ts';

/** A list, or else the stretch of elements in which its rows would be. */
export type Named = { list: List } | { place: [number, number] } | { problem: string };

const longestName = 60;
const textBefore = lastBefore(({ text }) => text);
const tabBefore = lastBefore(({ role, selected }) => role === 'tab' && selected);

/** "Cart (2)" and "Cart (3)" head the same list. */
const withoutCount = (text: string): string =>
  text
    .replace(/\(\s*\p{N}[^()]*\)|(?<![\p{L}\p{N}])\p{N}[\p{N}.,]*(?![\p{L}\p{N}])/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

function isCalled(text: string, name: string): boolean {
  if (!text || text.length > 4 * longestName) return false;
  const key = (words: string): string =>
    wordsOf(normalize(withoutCount(words)))
      .map(({ word }) => (hasDigit(text) ? word.replace(/s$/, '') : word))
      .join(' ');
  return sameLabel(text, name) || (!hasDigit(name) && key(name) !== '' && key(text) === key(name));
}

/** Each heading with the end of what it heads: its section, or the next heading that is not a row's title. */
const sections = perScreen((screen): Map<number, number> => {
  const headings = indexesWhere(screen, ({ role, text }) => role === 'heading' && text);
  const rowOf = (at: number): number => nearest(screen, at, Grouping.ITEM) ?? -1;
  const rows = new Set(listsOn(screen).flatMap(({ rows }) => rows.map(({ at }) => at)));
  const ends = new Map<number, number>();
  const nextIn = new Map<number, number>();
  for (const heading of headings.toReversed()) {
    const closed = ancestorsOf(screen, heading).find((at) => elementAt(screen, at).grouping) ?? 0;
    // A banner that holds just the title heads the page.
    const isBanner = elementAt(screen, closed).grouping === Grouping.SECTION && endOf(screen, closed) === closed + 2;
    const end = endOf(screen, isBanner ? 0 : closed);
    ends.set(heading, Math.min(end, nextIn.get(rowOf(heading)) ?? end));
    if (!ancestorsOf(screen, heading).some((at) => rows.has(at) && at > rowOf(heading)) && !rows.has(heading))
      nextIn.set(rowOf(heading), heading);
  }
  return new Map([...ends].reverse());
});

/** The heading that an element stands under. */
export function headingOver(screen: Screen, index: number): number | undefined {
  return [...sections(screen)].findLast(([heading, end]) => heading < index && index < end)?.[0];
}

/** A tab's panel is called as the tab that is selected before it. */
function nameOf(screen: Screen, at: number): string {
  const { role, name } = elementAt(screen, at);
  if (name || role !== 'tabpanel') return name;
  const tab = screen.elements[tabBefore(screen)[at] ?? -1];
  return tab?.text || tab?.name || '';
}

/** The texts that name a list, by their kind, the surest kind first. */
function namesOf(screen: Screen, { container, start, headers, rows, isMenu }: List): string[][] {
  const around = [container, ...ancestorsOf(screen, container)];
  const page = around.findIndex((at) => elementAt(screen, at).grouping === Grouping.PAGE);
  const [own, ...outer] = around.slice(0, page + Number(!isMenu)).map((at) => nameOf(screen, at));
  const heading = headingOver(screen, start);
  const panel = around.find((at) => elementAt(screen, at).role === 'tabpanel');
  const isOwnHeading = !isMenu || nearest(screen, heading ?? 0, Grouping.SECTION) !== undefined;
  const lead = screen.elements[textBefore(screen)[start] ?? -1];
  const texts = rows.map(({ parts }) =>
    parts.filter((part) => isProse(part) || part.kind === 'button').map(({ text }) => text),
  );
  const shared = (texts[0] ?? []).filter((text) => rows.length > 1 && texts.every((row) => row.includes(text)));
  return [
    [own ?? '', panel !== undefined && panel > (heading ?? 0) ? nameOf(screen, panel) : ''],
    [heading !== undefined && isOwnHeading ? elementAt(screen, heading).text : ''],
    outer,
    headers.map(({ text }) => text),
    [lead && lead.role === 'text' ? lead.text : ''],
    [...shared, ...texts.flat()],
  ];
}

const names = perScreen((screen) => new Map(listsOn(screen).map((list) => [list, namesOf(screen, list)])));
// Where a heading or a section has the name, a text before or in some other list does not stand in for it.
const [keptKinds, allKinds] = [4, 6];

function preferred(screen: Screen, lists: List[]): List[] {
  const tests = [
    ({ start }: List): boolean => elementAt(screen, start).visibility !== Visibility.BEHIND_MODAL,
    ({ isMenu }: List): boolean => !isMenu,
    ({ isLoose }: List): boolean => !isLoose,
    ({ rows }: List): boolean => !areTotals(rows),
    // The tags on a card are not the list of cards.
    (list: List): boolean =>
      !lists.some((outer) => outer !== list && outer.rows.some(({ at }) => isInside(screen, list.container, at))),
  ];
  return tests.reduce((left, test) => (left.length > 1 && left.some(test) ? left.filter(test) : left), lists);
}

/** A smaller heading straight under another may be a row's title, or head a part of the rows. */
function withSubheading(screen: Screen, heading: number, end: number): number {
  const [own, next] = [elementAt(screen, heading), screen.elements[end]];
  const isSmaller = next?.role === 'heading' && (next.bounds?.height ?? 0) < (own.bounds?.height ?? 0);
  return isSmaller && !screen.elements.slice(endOf(screen, heading), end).some(({ text }) => text) ? end + 1 : end;
}

function placesCalled(screen: Screen, name: string): [number, number][] {
  const headed = [...sections(screen)].filter(([heading]) => isCalled(elementAt(screen, heading).text, name));
  const named = indexesWhere(
    screen,
    (one, at) => (one.grouping || one.role === 'group') && !one.text && isCalled(nameOf(screen, at), name),
  );
  return [
    ...headed.map(([heading, end]): [number, number] => [endOf(screen, heading), withSubheading(screen, heading, end)]),
    ...named.map((at): [number, number] => [at + 1, endOf(screen, at)]),
  ];
}

// Under a heading, lines of prose are as likely as rows, and a menu is not its list.
const isData = (list: List): boolean => !list.isMenu && !(list.isLoose && list.rows[0]?.parts[0]?.kind === 'text');

export function listsIn(screen: Screen, [from, to]: [number, number]): List[] {
  return preferred(
    screen,
    listsOn(screen).filter(({ start }) => start >= from && start < to),
  );
}

function resolve(screen: Screen, name: string): Named | undefined {
  const all = listsOn(screen);
  const [place] = name ? placesCalled(screen, name) : [];
  const calledBy = (kind: number): List[] =>
    all.filter((list) =>
      names(screen)
        .get(list)
        ?.[kind]?.some((text) => isCalled(text, name)),
    );
  let found = name ? [] : all.filter(isData);
  for (let kind = 0; name && kind < (place ? keptKinds : allKinds) && !found.some(isData); kind++) {
    const lists = calledBy(kind);
    if (found.length === 0 || lists.some(isData)) found = lists;
  }
  const [list, ...others] = preferred(screen, found);
  // With other words before it, a menu is only what is left when the list that was meant has no rows.
  const saysMore = ({ start }: List): boolean =>
    pageParts(screen).some((part) => isProse(part) && place && part.at >= place[0] && part.at < start);
  if (place && list?.isMenu && list.start < place[1] && saysMore(list)) return { place };
  if (list && others.length === 0) return { list };
  if (list) return { problem: `${others.length + 1} lists fit${name && ` ${quote(name)}`}` };
  return place && { place };
}

/** The name that means this list and is the least likely to change, if it has one. */
export function nameOfList(screen: Screen, read: List): string | undefined {
  const list = listsOn(screen).find(({ lines }) => lines === read.lines) ?? read;
  const candidates = (names(screen).get(list) ?? []).flatMap((texts) => texts.slice(0, 8));
  const isDate = (text: string): boolean => periodIn(text, styleOf(screen)) !== undefined;
  const worded = (texts: string[]): string[] =>
    texts
      .flatMap((text) => [withoutCount(text), text])
      .filter((name) => /\p{L}/u.test(name) && name.length <= longestName);
  return [...worded(candidates.filter((text) => !isDate(text))), '', ...candidates.filter(isDate)].find((name) => {
    const named = resolve(screen, name);
    return named && 'list' in named && named.list === list;
  });
}

export function listCalled(screen: Screen, name: string): Named {
  const named = resolve(screen, name);
  if (named && !('problem' in named)) return named;
  const data = listsOn(screen).filter(({ isMenu }) => !isMenu);
  const known = data.slice(0, 6).flatMap((list) => nameOfList(screen, list) || []);
  const advice = known.length > 0 ? `; the lists here are ${known.map((one) => quote(one)).join(', ')}` : '';
  return { problem: `${named?.problem ?? (name ? `no list is called ${quote(name)}` : 'there is no list')}${advice}` };
}

/** The stretch of elements in which more of the list's rows may stand, by what its name covers. */
export function reachOf(screen: Screen, { container, start, headers }: List, name: string): [number, number] {
  if (!name) return [0, screen.elements.length];
  const whole = (at: number): [number, number] => [at, endOf(screen, at)];
  const named = [container, ...ancestorsOf(screen, container)].find((at) => isCalled(nameOf(screen, at), name));
  const heading = headingOver(screen, start);
  if (named === container || heading === undefined) return whole(named ?? container);
  let end = sections(screen).get(heading) ?? start;
  if (!isCalled(elementAt(screen, heading).text, name)) {
    if (named !== undefined) return whole(named);
    return headers.some(({ text }) => isCalled(text, name)) ? [heading + 1, end] : whole(container);
  }
  // What stands under a smaller heading stands under this one too.
  while (screen.elements[end]?.role === 'heading' && boxOf(screen, end).height < boxOf(screen, heading).height)
    end = sections(screen).get(end) ?? end + 1;
  return [endOf(screen, heading), end];
}
