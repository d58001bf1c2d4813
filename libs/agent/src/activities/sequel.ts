// A form is filled in from one planner call. Each of its actions is still grounded and cross-checked.
import { ActionKind, Affordance, type Candidate, type Element, type Screen } from '@qa-agent/proto';

/** Whether the action only enters something, so that its result needs no reading. */
export function onlyEnters({ kind, element }: Candidate, screen: Screen): boolean {
  const { checked, role } = screen.elements[element ?? -1] ?? {};
  const ticks = kind === ActionKind.TAP && (checked !== undefined || role === 'option');
  return kind === ActionKind.TYPE || kind === ActionKind.SELECT || ticks;
}

function wordingOf({ ref, role, name, text, ticking, accepts }: Element): string[] {
  if (ticking) return [ref, role];
  const showsItsValue = accepts.includes(Affordance.EDITABLE) || accepts.includes(Affordance.SELECTABLE);
  return [ref, role, name, showsItsValue ? '' : text];
}

/** Whether two screens have the same elements at the same indexes. Values, states and places may differ. */
export function haveSameMakeUp(before: Screen, after: Screen): boolean {
  const makeUpOf = ({ documentId, url, nativeDialog, elements }: Screen): string =>
    JSON.stringify([documentId, url, nativeDialog, elements.map(wordingOf)]);
  return after.passedNotices.length === 0 && makeUpOf(before) === makeUpOf(after);
}
