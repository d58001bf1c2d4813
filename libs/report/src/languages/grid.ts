// A run's results by test and locale.
import type { AuditFinding, Bug, Rect, ScreenRef, StepResult, TestResult } from '@qa-agent/proto';
import { testTitle } from '../wording.ts';

export interface Cell {
  test: TestResult;
  /** In the run. */
  position: number;
}

export interface Row {
  key: string;
  title: string;
  /** By locale. */
  cells: Map<string, Cell>;
}

export interface Grid {
  /** The tests' own language comes first. */
  locales: string[];
  rows: Row[];
}

/** Undefined unless some test ran in another language than its own. */
export function gridOf(tests: TestResult[]): Grid | undefined {
  if (!tests.some(({ sourceLocale }) => sourceLocale)) return undefined;
  const rows = new Map<string, Row>();
  for (const [position, test] of tests.entries()) {
    if (!test.locale) continue;
    const variant = test.variant.split(' ').filter((choice) => choice !== test.locale);
    const title = testTitle({ ...test, variant: variant.join(' ') });
    const key = JSON.stringify([title, test.target, test.location?.file]);
    const row = rows.get(key) ?? { key, title, cells: new Map() };
    rows.set(key, row);
    row.cells.set(test.locale, { test, position });
  }
  const own = tests.flatMap(({ locale, sourceLocale }) => (locale && !sourceLocale ? locale : []));
  const others = tests.flatMap(({ locale, sourceLocale }) => (sourceLocale ? locale : [])).sort();
  return { locales: [...new Set([...own, ...others])], rows: [...rows.values()] };
}

export interface Spread<Item> {
  item: Item;
  /** The first in which it showed. */
  cell: Cell;
  /** By locale. */
  showings: Map<string, Item>;
  /** It is in every locale that its tests ran in. */
  isEverywhere: boolean;
}

function spread<Item>(
  { rows, locales }: Grid,
  itemsOf: (test: TestResult) => Item[],
  keyOf: (item: Item) => string,
): Spread<Item>[] {
  const found = new Map<string, Omit<Spread<Item>, 'isEverywhere'> & { rows: Set<Row> }>();
  for (const locale of locales)
    for (const row of rows) {
      const cell = row.cells.get(locale);
      for (const item of cell ? itemsOf(cell.test) : []) {
        const entry = found.get(keyOf(item)) ?? { item, cell: cell as Cell, showings: new Map(), rows: new Set() };
        found.set(keyOf(item), entry);
        entry.rows.add(row);
        if (!entry.showings.has(locale)) entry.showings.set(locale, item);
      }
    }
  return [...found.values()].map(({ rows: own, ...entry }) => ({
    ...entry,
    isEverywhere:
      entry.showings.size > 1 &&
      [...own].every(({ cells }) => [...cells.keys()].every((locale) => entry.showings.has(locale))),
  }));
}

export const bugsIn = (grid: Grid): Spread<Bug>[] =>
  spread(
    grid,
    ({ bugs }) => bugs,
    ({ id }) => id,
  );

/** Missing translations are the most common and the least surprising, so they come last. */
export function findingsIn(grid: Grid): Spread<AuditFinding>[] {
  const isMissing = ({ item }: Spread<AuditFinding>): number => Number(item.rule === 'missing-translation');
  return spread(
    grid,
    ({ findings }) => findings,
    ({ rule, identity }) => `${rule} ${identity}`,
  ).sort((a, b) => isMissing(a) - isMissing(b) || b.showings.size - a.showings.size);
}

export function whereIn({ showings, isEverywhere }: Spread<unknown>, most = 8): string {
  if (isEverywhere) return 'every locale';
  const locales = [...showings.keys()];
  return locales.slice(0, most).join(', ') + (locales.length > most ? ` and ${locales.length - most} more` : '');
}

/** An action, or else a step's check. */
export interface Moment {
  key: string;
  label: string;
  step: StepResult;
  screen: ScreenRef | undefined;
  target?: Rect;
}

/** Keyed by their place in the test's file, since a shared skill may have run in one locale only. */
export function momentsOf({ steps }: TestResult): Moment[] {
  const counts = new Map<string, number>();
  return steps.flatMap((step) => {
    const place = [...step.skills, step.location?.file, step.location?.line].join(':');
    counts.set(place, (counts.get(place) ?? 0) + 1);
    const key = (part: number | 'end'): string => `${place} ${counts.get(place)} ${part}`;
    const actions = step.actions.map(({ description, before, bounds }, index) => ({
      ...{ key: key(index), step, screen: before, target: bounds },
      label: step.actions.length > 1 ? `${step.text}: ${description}` : step.text,
    }));
    const end = step.screen ?? step.check?.screen;
    // Where an action was not taken, the step's last screen shows why.
    const closing = { key: key(step.check ? 'end' : actions.length), label: step.text, step, screen: end };
    return end ? [...actions, closing] : actions;
  });
}
