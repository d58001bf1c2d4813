// Words the check that would notice a fault, as steps that can be pasted into the test.
import { type Fact, Grouping, type Screen } from '@qa-agent/proto';
import { containsWords, listsReadBy, nearest } from '@qa-agent/screen';
import { display, literal } from '@qa-agent/text/templates';
import { stringify } from 'yaml';
import { general } from './fault.ts';
import type { Deed } from './survey.ts';

type Check = { see: string; in?: string } | { 'not-see': string };

const longestText = 60;

export function written(check: Check, unique: string): string {
  const step = Object.entries(check).flatMap(([key, text]) => (text ? [[key, general(literal(text), unique)]] : []));
  const yaml = stringify(Object.fromEntries(step), {
    lineWidth: 0,
    collectionStyle: step.length > 1 ? 'flow' : 'block',
  });
  return `\`${yaml.trim()}\``;
}

/** For a check over the rows of a list: the step that notices when the row with `words` is missing from it. */
export function rowCount(screen: Screen, facts: Fact[], words: string): string | undefined {
  for (const fact of facts) {
    const { rows, left, right = [] } = fact.relation ?? {};
    const [list, ...others] = listsReadBy(screen, fact);
    const hasRow = list?.rows.some(({ parts }) => parts.some(({ text }) => containsWords(text, words)));
    if (!list || !hasRow || others.length > 0) continue;
    const name = rows?.list || [left, ...right].find((one) => one?.rows?.list)?.rows?.list || words;
    const step = { compare: { count: name }, equals: list.rows.length };
    return `\`${stringify(step, { lineWidth: 0, collectionStyle: 'flow' }).trim()}\``;
  }
  return undefined;
}

/** A toast says what the page believes, and is gone after a reload. */
const lastingTexts = (screen: Screen | undefined): string[] =>
  screen?.elements.flatMap(({ text, ticking }, at) =>
    text && text.length <= longestText && !ticking && nearest(screen, at, Grouping.NOTICE) === undefined ? text : [],
  ) ?? [];

/** The plainest sign on the screen that the action worked. */
export function signOf({ record, before, after, values, typed }: Deed): Check | undefined {
  const [was, is] = [lastingTexts(before), lastingTexts(after)];
  const isIn = (texts: string[], words: string): boolean => texts.some((text) => containsWords(text, words));
  const row = display(record.action?.element?.signature?.item[0] ?? '');
  const removed = [row, ...values].find((text) => isIn(was, text) && !isIn(is, text));
  if (removed && !record.effect?.route) return { 'not-see': removed };
  const entered = typed[0] ?? values.find((value) => value !== row);
  if (entered) return { see: entered };
  const appeared = [...(record.effect?.appeared.map(display) ?? []), ...is].find(
    (text) => is.includes(text) && !was.includes(text),
  );
  const timesIn = (texts: string[]): number => texts.filter((text) => text === row).length;
  const hasRowStayed = !record.effect?.route && timesIn(is) > 0 && timesIn(is) === timesIn(was);
  return appeared ? { see: appeared, in: hasRowStayed ? row : undefined } : undefined;
}
