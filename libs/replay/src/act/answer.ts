// What the app has said and sent in answer to an action, which alone does not show that the action took.
import { hasFailed, outcomeOf, type Sorted } from '@qa-agent/bugs/traffic';
import { type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { nearest, quote } from '@qa-agent/screen';
import type { Lease } from '../lease/lease.ts';

export const isInNotice = (screen: Screen, index: number): boolean =>
  nearest(screen, index, Grouping.NOTICE) !== undefined;

/** Without a caption before it or a remark after it, as in "Chosen: Lima" and "Plan (copy)". */
export const gistOf = (text: string): string => text.replace(/^[^:：]*[:：]| \(.*/g, '');

const withoutNumbers = (text: string): string => text.replace(/\p{Nd}+/gu, '#');

/** The elements that have new words. A count that has gone up or down has none. */
export function newWords(earlier: Screen[], screen: Screen): number[] {
  const known = new Set(earlier.flatMap(({ elements }) => elements.map(({ text }) => withoutNumbers(text))));
  return screen.elements.flatMap(({ text, ticking }, at) =>
    /\p{L}/u.test(text) && !ticking && !known.has(withoutNumbers(text)) ? at : [],
  );
}

/** Notices first, with those that have gone again. */
export function messagesSince(before: Screen, screen: Screen, news: number[]): string[] {
  const keyOf = ({ ref, revision }: Element): string => `${ref} ${revision}`;
  const shown = new Set(before.elements.map(keyOf));
  const notices = screen.elements.filter((one, at) => {
    const notice = one.text ? screen.elements[nearest(screen, at, Grouping.NOTICE) ?? -1] : undefined;
    return notice && !shown.has(keyOf(notice));
  });
  return [
    ...notices.map(({ text }) => text),
    ...screen.passedNotices.filter((notice) => !before.passedNotices.includes(notice)),
    ...news.flatMap((at) => screen.elements[at]?.text ?? []),
  ];
}

export const andSays = ([message]: string[]): string => (message ? `, and the page says ${quote(message)}` : '');

/** The app has gone elsewhere, or asks a question first, so the outcome is for the next steps to see. */
export function hasMovedOn(before: Screen, screen: Screen): boolean {
  const dialogs = ({ elements }: Screen): number =>
    elements.filter(({ grouping, visibility }) => grouping === Grouping.DIALOG && visibility === Visibility.IN_VIEW)
      .length;
  return screen.url !== before.url || screen.nativeDialog !== '' || dialogs(screen) > dialogs(before);
}

/** The action's requests, or none if one of them has failed. */
export function acceptedRequests(lease: Lease, sinceMs = 0): Sorted[] {
  const own = lease.requests.sorted().filter(({ role, call }) => role !== 'other' && call.startedAtMs >= sinceMs);
  const fails = (one: Sorted): boolean => hasFailed(outcomeOf(one)) || (one.call.status ?? 0) >= 400;
  // A failure that the test has staged, or that a retry has made good, is no refusal of the action.
  return own.some((one) => !one.noise && fails(one)) ? [] : own;
}
