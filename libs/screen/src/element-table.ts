// The screen as a model reads it: which elements get a row, within a budget.
import { type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { briefRowOf, rowOf, shownNameOf } from './element-row.ts';
import { routeOf } from './route.ts';
import { quote, sameLabel } from './text.ts';
import { ancestorsOf, elementAt, endOf, indexesWhere, isControl } from './tree.ts';

// About 2,500 tokens.
const defaultBudget = 9000;
const shortestCrowd = 32;
const longestCrowdLabel = 8;
const visibilities = [Visibility.IN_VIEW, Visibility.COVERED, Visibility.SCROLLED_OUT, Visibility.BEHIND_MODAL];

const isLeaf = (screen: Screen, index: number): boolean => endOf(screen, index) === index + 1;

function isOnlyStructure({ role, grouping }: Element): boolean {
  return grouping === Grouping.PAGE || role === 'columnheader' || role === 'term' || (role === 'group' && !grouping);
}

/** A label whose field follows it under the same name, or a list item that is one control and nothing else. */
function isSaidByNext(screen: Screen, index: number): boolean {
  const { role, text, name, selected } = elementAt(screen, index);
  const next = screen.elements[index + 1];
  if (!next || !isControl(next)) return false;
  if (role === 'listitem') return !name && !selected && endOf(screen, index) === index + 2;
  const field = next.text ? '' : shownNameOf(next);
  return role === 'text' && isLeaf(screen, index) && field !== '' && field.length <= 80 && sameLabel(text, field);
}

function isWorthARow(screen: Screen, index: number): boolean {
  const element = elementAt(screen, index);
  return element.accepts.length > 0 || !(isOnlyStructure(element) || isSaidByNext(screen, index));
}

/** Any other element is a container, and has a row only above one of these. */
function saysSomething({ role, text, name, value, accepts, grouping }: Element): boolean {
  return Boolean(text || name || value) || accepts.length > 0 || (!grouping && role !== 'group');
}

/** For each control of a long run with labels as short as a clock's minutes: the first of its run. */
function crowdsAmong(screen: Screen, indexes: number[]): Map<number, number> {
  const isBrief = (index: number): boolean => {
    const element = elementAt(screen, index);
    const { text, name, grouping } = element;
    const isPlain = isControl(element) && isLeaf(screen, index) && !grouping && (!name || sameLabel(name, text));
    return isPlain && text !== '' && text.length <= longestCrowdLabel;
  };
  // Each may have a wrapper of its own, but two lists, as of hours and of minutes, are two runs.
  const listOf = (index: number): number | undefined =>
    ancestorsOf(screen, index).find((at) => endOf(screen, at) > at + 2);
  const runs: number[][] = [];
  let run: number[] = [];
  for (const index of indexes) {
    const [first = index] = run;
    const belongs = elementAt(screen, first).role === elementAt(screen, index).role && listOf(first) === listOf(index);
    if (!belongs || !isBrief(index)) run = [];
    if (isBrief(index) && run.push(index) === shortestCrowd) runs.push(run);
  }
  return new Map(runs.flatMap((crowd) => crowd.map((index) => [index, crowd[0] ?? index])));
}

function priorityOf(element: Element): number {
  return visibilities.indexOf(element.visibility) * 2 + (isControl(element) || element.role === 'heading' ? 0 : 1);
}

/**
 * Within the budget (in characters), what is in view comes first, and controls before text. What lies behind a dialog
 * can be neither used nor checked, so only its headings are listed, unless there is no limit.
 */
function tableOf(screen: Screen, budget: number, toAct: boolean): string {
  const all = indexesWhere(screen, (element, index) => saysSomething(element) && isWorthARow(screen, index));
  const wanted = all.filter((index) => {
    const { visibility, role } = elementAt(screen, index);
    return visibility !== Visibility.BEHIND_MODAL || role === 'heading' || budget === Infinity;
  });
  const crowds = crowdsAmong(screen, wanted);
  const begun = new Set<number | undefined>();
  const rows = new Map<number, string>();
  let spent = 0;
  const priorityAt = (index: number): number => priorityOf(elementAt(screen, crowds.get(index) ?? index));
  for (const index of wanted.toSorted((a, b) => priorityAt(a) - priorityAt(b))) {
    const chain = [index, ...ancestorsOf(screen, index)].filter((at) => isWorthARow(screen, at));
    const rowAt = (at: number, height: number): string =>
      crowds.has(at) && begun.has(crowds.get(at))
        ? `, ${briefRowOf(screen, at)}`
        : `\n${' '.repeat(chain.length - 1 - height)}${rowOf(screen, at, toAct)}`;
    const added = chain.flatMap((at, height) => (rows.has(at) ? [] : [[at, rowAt(at, height)] as const]));
    spent += added.reduce((sum, [, row]) => sum + row.length, 0);
    if (spent > budget) break;
    for (const [at, row] of added) rows.set(at, row);
    begun.add(crowds.get(index));
  }
  const leftOut = wanted.filter((index) => !rows.has(index)).length;
  const opening = [
    `address ${quote(routeOf(screen.url), 200)}, title ${quote(screen.title)}, ${screen.width}x${screen.height}`,
    screen.nativeDialog && `\nA native ${screen.nativeDialog} dialog is open. The screenshot does not show it.`,
    ...[...rows].sort(([a], [b]) => a - b).map(([, row]) => row),
  ];
  return [
    opening.join(''),
    leftOut > 0 && `(${leftOut} more elements are not listed; scroll to bring them in)`,
    all.length > wanted.length && `(${all.length - wanted.length} elements behind the dialog are not listed)`,
    ...screen.passedNotices
      .slice(-5)
      .map((notice) => `notice shown since the last action, now gone: ${quote(notice, 160)}`),
  ]
    .filter(Boolean)
    .join('\n');
}

export const elementTable = (screen: Screen, budget: number = defaultBudget): string => tableOf(screen, budget, true);

/** Without what only an action needs. */
export const readingTable = (screen: Screen): string => tableOf(screen, defaultBudget, false);
