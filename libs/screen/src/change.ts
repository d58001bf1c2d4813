// What differs between two screens, leaving out what does not matter: focus, position, and clocks.

import { type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { sha256 } from '@qa-agent/text/digest';
import { routeOf } from './route.ts';
import { elementAt, endOf, indexesWhere, perScreen } from './tree.ts';

export interface Change {
  changed: boolean;
  /** Nothing changed but numbers, as they do on a clock that has not yet been seen to tick. */
  onlyDigits: boolean;
  /** New texts, the most telling first. */
  appeared: string[];
}

const withoutDigits = (text: string): string => text.replace(/\p{Nd}+/gu, '0');

export function contentOf(screen: Screen, index: number): string {
  const { role, name, text, value, picture, disabled, checked, selected, expanded, visibility } = elementAt(
    screen,
    index,
  );
  const isWrapper = endOf(screen, index) > index + 1 && role !== 'text';
  const states = [disabled, checked, selected, expanded, visibility === Visibility.BEHIND_MODAL];
  // The picture's digits are spelt out, so that a new icon is not taken for a new number.
  const icon = picture.replace(/\d/g, (digit) => 'ghijklmnop'.charAt(Number(digit)));
  return [role, isWrapper && name === text ? '' : name, isWrapper ? '' : text, value, icon, ...states].join('|');
}

const contents = perScreen((screen) => screen.elements.map((_, index) => contentOf(screen, index)));

/** Each notice on the screen, under a key that changes when it is shown anew. */
export const noticesOn: (screen: Screen) => Map<string, number> = perScreen((screen) => {
  const indexes = indexesWhere(screen, ({ grouping }) => grouping === Grouping.NOTICE);
  return new Map(
    indexes.map((index) => [`${elementAt(screen, index).ref}#${elementAt(screen, index).revision}`, index]),
  );
});

function steadyContents(screen: Screen, clocks: Set<string>): string[] {
  return clocks.size === 0
    ? contents(screen)
    : contents(screen).filter((content) => !clocks.has(withoutDigits(content)));
}

function clocksOn(...screens: Screen[]): Set<string> {
  return new Set(
    screens.flatMap((screen) =>
      indexesWhere(screen, ({ ticking }) => ticking).map((at) => withoutDigits(contentOf(screen, at))),
    ),
  );
}

function hashAt(screen: Screen, lines: string[]): string {
  return sha256([routeOf(screen.url), ...lines].join('\n'), 16);
}

// The wrapper of a term says nothing itself, and a bar that has a value moves on its own.
const isBesideContent = (content: string): boolean => /^(term\||progressbar\|[^|]*\|[^|]*\|[^|])/.test(content);

export const fingerprintOf: (screen: Screen) => string = perScreen((screen) =>
  hashAt(
    screen,
    steadyContents(screen, clocksOn(screen)).filter((content) => !isBesideContent(content)),
  ),
);

export function placeOf(screen: Screen): string {
  return hashAt(
    screen,
    screen.elements.filter(({ role }) => role === 'heading').map(({ text }) => text),
  );
}

function telling({ role, text }: Element): number {
  return (role === 'heading' ? 0 : 1) + (/\d/.test(text) ? 2 : 0);
}

export function compareScreens(before: Screen, after: Screen): Change {
  const clocks = clocksOn(before, after);
  const [was = '', is = ''] = [before, after].map((screen) => steadyContents(screen, clocks).join('\n'));
  const hasNewNotice = [...noticesOn(after)].some(
    ([key, at]) =>
      !noticesOn(before).has(key) && !after.elements.slice(at, endOf(after, at)).some(({ ticking }) => ticking),
  );
  const isElsewhere = before.url !== after.url || before.documentId !== after.documentId;
  const isPlain = hasNewNotice || isElsewhere || after.passedNotices.length > 0;
  const known = new Set(before.elements.map(({ text }) => text));
  const appeared = after.elements
    .filter(({ text, ticking }) => text && text.length <= 80 && !ticking && !known.has(text))
    .sort((a, b) => telling(a) - telling(b))
    .map(({ text }) => text);
  return {
    changed: isPlain || was !== is,
    onlyDigits: !isPlain && was !== is && withoutDigits(was) === withoutDigits(is),
    appeared: [...new Set([...after.passedNotices, ...appeared])],
  };
}
