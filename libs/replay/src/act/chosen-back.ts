// Reads back a choice that was tapped among a list's options.
import { Affordance, type Element, type Screen } from '@qa-agent/proto';
import { ancestorsOf, containsWords, elementAt, isControl, normalize, sameLabel } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';
import { acceptedRequests, andSays, gistOf, hasMovedOn, isInNotice, messagesSince, newWords } from './answer.ts';
import { holdsOther, indexNow, type ReadBack } from './read-back.ts';

export interface Choice {
  list: Element;
  value: string;
  /** The screens before the list was opened, before it was filtered, and when the option was tapped. */
  before: Screen;
  unfiltered: Screen;
  open: Screen;
  /** Of the option, in `open`. */
  index: number;
  tappedAtMs: number;
}

export const labelFor = (lease: Lease, value: string): string => display(lease.asSeen(value));
export const holdsOptions = ({ role }: Element): boolean => role === 'listbox' || role === 'radiogroup';

export function shows({ value }: Pick<Element, 'value'>, label: string): boolean {
  return sameLabel(value, label) || `, ${normalize(value)}, `.includes(`, ${normalize(label)}, `);
}

/** As a chip, a row or a caption's value does. A sentence that names the choice may be refusing it. */
export function showsElsewhere(before: Screen, open: Screen, screen: Screen, label: string): boolean {
  const isChoice = ({ text, role }: Element): boolean =>
    role !== 'option' && [text, gistOf(text)].some((value) => shows({ value }, label));
  const choicesOn = (one: Screen): Element[] =>
    one.elements.filter((element, at) => isChoice(element) && !isInNotice(one, at));
  const offered = new Set(choicesOn(open).map(({ ref }) => ref));
  const now = choicesOn(screen);
  return now.length > choicesOn(before).length && now.some(({ ref }) => !offered.has(ref));
}

export function chosenBack(lease: Lease, choice: Choice): ReadBack {
  const { list, value, before, unfiltered, open, index, tappedAtMs } = choice;
  const label = labelFor(lease, value);
  const option =
    [index, ...ancestorsOf(open, index)].map((at) => elementAt(open, at)).find(isControl) ?? elementAt(open, index);
  const rivals = [...open.elements, ...unfiltered.elements].filter(
    ({ role, ref, text }) => role === option.role && ref !== list.ref && text && !sameLabel(text, option.text),
  );
  const typed = open.elements.find(({ ref }) => ref === list.ref)?.value;
  // Its items are commands, so it has no choice to show.
  const isMenu =
    option.role.startsWith('menuitem') ||
    (!list.accepts.includes(Affordance.SELECTABLE) && ['button', 'link'].includes(option.role));
  return (screen) => {
    const now = screen.elements[indexNow(lease, screen, list)];
    const marked = screen.elements.find(({ ref }) => ref === option.ref);
    if (!now || screen.nativeDialog) return undefined;
    const isMarked = marked?.checked ?? marked?.selected;
    if (holdsOptions(list) && isMarked !== undefined)
      return isMarked ? undefined : `${JSON.stringify(label)} is not chosen`;
    const shown = { ...now, value: now.value || now.text };
    // What was typed to filter the list is no choice while the list still offers it.
    const isOnlyTyped = typed !== list.value && shown.value === typed && marked && !isMarked;
    if (shows(shown, label) && !isOnlyTyped) return undefined;
    const messages = messagesSince(open, screen, newWords([before, open], screen));
    const isRival = rivals.some(({ text }) => shows(shown, text));
    if (isRival && !shown.value.includes(', ')) return holdsOther(lease, shown, value);
    // A list may show its choice in other words, or elsewhere, or only act on it.
    const isEmptied = list.value !== '' && now.value === '';
    const isReworded = shown.value !== '' && shown.value !== (list.value || list.text) && !isEmptied;
    if (!isRival && !isOnlyTyped && (isReworded || containsWords(shown.value, label))) return undefined;
    const requests = acceptedRequests(lease, tappedAtMs);
    const isSent = requests.some(
      ({ role, values }) => role === 'write' && values.some((one) => sameLabel(one.value, label)),
    );
    const hasActed = isMenu && (messages.length > 0 || requests.length > 0 || screen.wroteStorage);
    const isShown = isMarked || showsElsewhere(now.expanded ? open : before, open, screen, label);
    if (!isRival && (isShown || isSent || hasActed || hasMovedOn(open, screen))) return undefined;
    return isOnlyTyped
      ? `the list did not take ${JSON.stringify(label)}`
      : holdsOther(lease, shown, value) + andSays(messages.filter((text) => text !== shown.value));
  };
}
