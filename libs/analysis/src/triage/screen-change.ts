// How the screen of the failing step differs from the one that the same step had when it last passed.
import type { Element, Screen, StepResult } from '@qa-agent/proto';
import { containsWords, labelOf, routePatternOf } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { steady } from './attempt.ts';

export interface ScreenChange {
  gone: string[];
  added: string[];
  /** Set if the step is now on another page. */
  routes?: { before: string; now: string };
  /** What the step looked for, and the new text that stands where it stood. */
  replacement?: { before: string; now: string };
}

const wordingOf = (element: Element): string => steady(element.text || labelOf(element));
const textsOn = ({ elements }: Screen): Set<string> =>
  new Set(
    elements
      .slice(1)
      .filter(({ ticking }) => !ticking)
      .map(wordingOf)
      .filter((text) => text && text.length <= 200),
  );

function overlap({ bounds: a }: Element, { bounds: b }: Element): boolean {
  return (
    a !== undefined &&
    b !== undefined &&
    a.x < b.x + b.width &&
    b.x < a.x + a.width &&
    a.y < b.y + b.height &&
    b.y < a.y + a.height
  );
}

/** `passed` and `failed` are the same step in two runs. */
export function screenChange(before: Screen, now: Screen, passed: StepResult, failed: StepResult): ScreenChange {
  const [was, is] = [textsOn(before), textsOn(now)];
  const unmet = (failed.check?.facts ?? []).flatMap(({ fact, holds }) =>
    fact && !holds ? steady(display(fact.text)) : [],
  );
  const missed = before.elements[passed.actions[failed.actions.length]?.elementIndex ?? -1];
  const sought = before.elements.filter(
    (one) => one === missed || unmet.some((text) => containsWords(wordingOf(one), text)),
  );
  const [replacement] = sought.flatMap((old) => {
    const heir = now.elements.find(
      (one) => one.role === old.role && is.has(wordingOf(one)) && !was.has(wordingOf(one)) && overlap(one, old),
    );
    return heir ? { before: wordingOf(old), now: wordingOf(heir) } : [];
  });
  const [from = '', to = ''] = [before, now].map(({ url }) => steady(routePatternOf(url)));
  return {
    gone: [...was].filter((text) => !is.has(text)),
    added: [...is].filter((text) => !was.has(text)),
    routes: from === to ? undefined : { before: from, now: to },
    replacement,
  };
}
