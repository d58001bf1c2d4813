// Chooses an option from a list of any make, and reads the choice back.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  Affordance,
  type Element,
  LocatorSchema,
  MissReason,
  type Screen,
  Visibility,
} from '@qa-agent/proto';
import {
  ancestorsOf,
  centreOf,
  containsWords,
  elementAt,
  holdsPoint,
  isControl,
  isInside,
  normalize,
  sameLabel,
} from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { type Patience, reach } from '../find/reach.ts';
import { resolve, type Wanted } from '../find/resolve.ts';
import type { Lease } from '../lease/lease.ts';
import { Poll } from '../lease/poll.ts';
import { slowestReadMs } from '../wait/request-watch.ts';
import { hasReacted, holdsOther, indexNow, type ReadBack, type Sent } from './read-back.ts';
import { spotOn } from './spot.ts';

const mostTaps = 20;
// How long a list gets to open before its filter is used. One that says it is open may be slow to draw.
const openingMs = 300;
const drawingMs = 1000;
const filteringMs = 2000;

const labelFor = (lease: Lease, value: string): string => display(lease.asSeen(value));
const isOption = ({ role }: Element): boolean => /^(option|menuitem|treeitem)/.test(role);
const holdsOptions = ({ role }: Element): boolean => role === 'listbox' || role === 'radiogroup';

export function optionIndexOf(lease: Lease, { options }: Element, value: string): number {
  const label = labelFor(lease, value);
  const exact = options.indexOf(label);
  return exact >= 0 ? exact : options.findIndex((option) => sameLabel(option, label));
}

function shows({ value }: Element, label: string): boolean {
  return sameLabel(value, label) || `, ${normalize(value)}, `.includes(`, ${normalize(label)}, `);
}

/** Tells the list's own options from their namesakes: another list's, a choice that one shows, the page's text. */
function optionsOf(list: Element, before: Screen): (screen: Screen, index: number) => boolean {
  // A phone's next screen may reuse the refs of the last.
  const keyOf = ({ ref, text }: Element): string => `${ref} ${text}`;
  const seen = new Set(before.elements.filter(({ visibility }) => visibility !== Visibility.COVERED).map(keyOf));
  const hasParts = before.elements.some(({ parent }) => before.elements[parent] === list);
  return (screen, index) => {
    const element = elementAt(screen, index);
    if (holdsOptions(list) && hasParts) {
      const holder = screen.elements.findIndex(({ ref }) => ref === list.ref);
      return holder < 0 || isInside(screen, index, holder);
    }
    if (
      element.ref === list.ref ||
      (index > 0 && elementAt(screen, element.parent).ref === list.ref && !isOption(element))
    )
      return false;
    if (!seen.has(keyOf(element))) return true;
    const chain = [index, ...ancestorsOf(screen, index)].map((at) => elementAt(screen, at));
    if (chain.some(isOption)) return list.expanded !== false;
    const isShownChoice = screen.elements.some(
      ({ accepts, bounds }) => accepts.includes(Affordance.SELECTABLE) && holdsPoint(bounds, centreOf(element.bounds)),
    );
    return list.expanded === true && !isShownChoice && chain.some(({ role }) => role === 'clickable');
  };
}

/** Types into a list that filters, unless the option comes up by itself. */
async function filter(lease: Lease, list: Element, value: string, wanted: Wanted, patience: Patience): Promise<void> {
  const textsOffered = (screen: Screen): Element[] =>
    screen.elements.filter(({ text }, at) => text && wanted.among?.(screen, at));
  const lacks = (screen: Screen): boolean => resolve(lease, screen, wanted).reason === MissReason.NOT_FOUND;
  const isOpen = (screen: Screen): boolean => screen.elements.some(({ ref, expanded }) => ref === list.ref && expanded);
  const poll = new Poll(patience.signal);
  let screen = await lease.look();
  while (textsOffered(screen).length === 0 && poll.elapsedMs < (isOpen(screen) ? drawingMs : openingMs)) {
    await poll.pause();
    screen = await lease.look();
  }
  if (!lacks(screen)) return;
  // The filter may be a field inside the list's box, or inside its popup.
  const field = screen.elements.findLast(
    ({ focused, accepts, bounds }, at) =>
      focused &&
      accepts.includes(Affordance.EDITABLE) &&
      (wanted.among?.(screen, at) || holdsPoint(list.bounds, centreOf(bounds))),
  );
  if (!field && !list.accepts.includes(Affordance.EDITABLE)) return;
  const at = spotOn(field ?? list);
  await lease.device.act({ kind: 'type', at, text: lease.reveal(value) });
  const waitMs = textsOffered(screen).some(isControl) ? filteringMs : patience.timeoutMs;
  for (
    poll.restart();
    poll.elapsedMs < waitMs || (lease.requests.isSlow && poll.elapsedMs < slowestReadMs);
    await poll.pause()
  )
    if (!lacks(await lease.look())) return;
  // Some filter by a key that nobody sees, and are scrolled instead.
  await lease.device.act({ kind: 'type', at, text: '' });
}

function chosenBack(lease: Lease, list: Element, value: string, before: Screen, open: Screen, index: number): ReadBack {
  const label = labelFor(lease, value);
  const option =
    [index, ...ancestorsOf(open, index)].map((at) => elementAt(open, at)).find(isControl) ?? elementAt(open, index);
  const rivals = open.elements.filter(({ role, ref, text }) => role === option.role && ref !== option.ref && text);
  const typed = open.elements.find(({ ref }) => ref === list.ref)?.value;
  const knownTexts = new Set([before, open].flatMap(({ elements }) => elements.map(({ text }) => text)));
  const knownRefs = new Set([before, open].flatMap(({ elements }) => elements.map(({ ref }) => ref)));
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
    const isRival = rivals.some(({ text }) => shows(shown, text));
    if (isRival && !shown.value.includes(', ')) return holdsOther(lease, shown, value);
    // A list may show its choice in other words, or elsewhere, or only act on it.
    const isReworded = shown.value !== '' && shown.value !== (list.value || list.text) && !isOnlyTyped && !isRival;
    const hasNews = screen.elements.some(
      ({ text, ref, ticking }) =>
        text && !ticking && (!knownTexts.has(text) || (!knownRefs.has(ref) && containsWords(text, label))),
    );
    const isWithin = !isRival && !isOnlyTyped && containsWords(shown.value, label);
    if (isReworded || isWithin || (!isRival && (isMarked || hasNews || hasReacted(lease, screen)))) return undefined;
    return isOnlyTyped ? `the list did not take ${JSON.stringify(label)}` : holdsOther(lease, shown, value);
  };
}

async function selectFromPopup(
  lease: Lease,
  before: Screen,
  list: Element,
  value: string,
  patience: Patience,
): Promise<Sent> {
  const label = labelFor(lease, value);
  const wasTyped = lease.history.some(({ kind, element }) => kind === ActionKind.TYPE && element?.ref === list.ref);
  // Among several choices, a second tap would take it away.
  if (shows(list, label) && !wasTyped && (!list.expanded || !sameLabel(list.value, label)))
    return { outcome: 'delivered' };
  if (!list.expanded && !holdsOptions(list)) {
    const opening = await lease.device.act({ kind: 'tap', at: spotOn(list) });
    if (opening.outcome !== 'delivered') return opening;
  }
  const locator = create(LocatorSchema, { label: value });
  const among = optionsOf(list, before);
  const wanted: Wanted = { locator, purpose: 'option', passive: false, among };
  if (!holdsOptions(list)) await filter(lease, list, value, wanted, patience);
  for (let tries = 0; tries < mostTaps; tries++) {
    const { screen, index, ...missed } = await reach(lease, wanted, patience);
    if (index === undefined) return { outcome: 'refused', why: 'message' in missed ? missed.message : '' };
    const option = elementAt(screen, index);
    if (holdsOptions(list) && (option.checked ?? option.selected)) return { outcome: 'delivered' };
    const choice = await lease.device.act({ kind: 'tap', at: spotOn(option) });
    if (choice.outcome !== 'stale')
      return { ...choice, readBack: chosenBack(lease, list, value, before, screen, index) };
  }
  return { outcome: 'refused', why: 'the option keeps moving' };
}

export async function select(
  lease: Lease,
  screen: Screen,
  list: Element,
  value: string,
  patience: Patience,
): Promise<Sent> {
  if (list.options.length === 0) return selectFromPopup(lease, screen, list, value, patience);
  const optionIndex = optionIndexOf(lease, list, value);
  const readBack: ReadBack = (after) => {
    const index = after.elements.findIndex(({ ref }) => ref === list.ref);
    const field = lease.unredacted?.elements[index];
    const option = field?.options[optionIndexOf(lease, elementAt(after, index), value)];
    return !field || option === undefined || shows(field, option)
      ? undefined
      : holdsOther(lease, elementAt(after, index), value);
  };
  return { ...(await lease.device.act({ kind: 'select', at: spotOn(list), optionIndex })), readBack };
}
