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
import { ancestorsOf, centreOf, elementAt, holdsPoint, isControl, isInside, sameLabel } from '@qa-agent/screen';
import { type Patience, reach } from '../find/reach.ts';
import { resolve, type Wanted } from '../find/resolve.ts';
import type { Lease } from '../lease/lease.ts';
import { Poll } from '../lease/poll.ts';
import { slowestReadMs } from '../wait/request-watch.ts';
import { chosenBack, holdsOptions, labelFor, shows, showsElsewhere } from './chosen-back.ts';
import { holdsOther, indexNow, type ReadBack, type Sent } from './read-back.ts';
import { spotOn } from './spot.ts';

const mostTaps = 20;
// How long a list gets to open before its filter is used. One that says it is open may be slow to draw.
const openingMs = 300;
const drawingMs = 1000;
const filteringMs = 2000;

const isOption = ({ role }: Element): boolean => /^(option|menuitem|treeitem)/.test(role);

export function optionIndexOf(lease: Lease, { options }: Element, value: string): number {
  const label = labelFor(lease, value);
  const exact = options.indexOf(label);
  return exact >= 0 ? exact : options.findIndex((option) => sameLabel(option, label));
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

/** Types into a list that filters, unless the option comes up by itself. Answers with the screen before that. */
async function filter(lease: Lease, list: Element, value: string, wanted: Wanted, patience: Patience): Promise<Screen> {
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
  if (!lacks(screen)) return screen;
  // The filter may be a field inside the list's box, or inside its popup.
  const field = screen.elements.findLast(
    ({ focused, accepts, bounds }, at) =>
      focused &&
      accepts.includes(Affordance.EDITABLE) &&
      (wanted.among?.(screen, at) || holdsPoint(list.bounds, centreOf(bounds))),
  );
  if (!field && !list.accepts.includes(Affordance.EDITABLE)) return screen;
  const at = spotOn(field ?? list);
  await lease.device.act({ kind: 'type', at, text: lease.reveal(value) });
  const waitMs = textsOffered(screen).some(isControl) ? filteringMs : patience.timeoutMs;
  for (
    poll.restart();
    poll.elapsedMs < waitMs || (lease.requests.isSlow && poll.elapsedMs < slowestReadMs);
    await poll.pause()
  )
    if (!lacks(await lease.look())) return screen;
  // Some filter by a key that nobody sees, and are scrolled instead.
  await lease.device.act({ kind: 'type', at, text: '' });
  return screen;
}

/** A field may show the option's text for as long as it has the focus, though the app has not taken the choice. */
async function leave(lease: Lease, list: Element, label: string, patience: Patience): Promise<void> {
  if (!lease.device.leave || patience.hurried || !list.accepts.includes(Affordance.EDITABLE)) return;
  for (const poll = new Poll(patience.signal); poll.elapsedMs < openingMs; await poll.pause()) {
    const field = (await lease.look()).elements.find(({ ref }) => ref === list.ref);
    if (!field?.focused) return;
    if (!field.expanded) return sameLabel(field.value, label) ? lease.device.leave(list.ref) : undefined;
  }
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
  const unfiltered = holdsOptions(list) ? before : await filter(lease, list, value, wanted, patience);
  for (let tries = 0; tries < mostTaps; tries++) {
    const { screen, index, ...missed } = await reach(lease, wanted, patience);
    if (index === undefined) return { outcome: 'refused', why: 'message' in missed ? missed.message : '' };
    const option = elementAt(screen, index);
    if (holdsOptions(list) && (option.checked ?? option.selected)) return { outcome: 'delivered' };
    const choice = { list, value, before, unfiltered, open: screen, index, tappedAtMs: Date.now() };
    const delivery = await lease.device.act({ kind: 'tap', at: spotOn(option) });
    if (delivery.outcome === 'delivered') await leave(lease, list, label, patience);
    if (delivery.outcome !== 'stale') return { ...delivery, readBack: chosenBack(lease, choice) };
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
    const index = indexNow(lease, after, list);
    const field = lease.unredacted?.elements[index];
    const option = field?.options[optionIndexOf(lease, elementAt(after, index), value)];
    // One that adds its choice to the page goes back to how it was.
    const isAdded = field?.value === list.value && showsElsewhere(screen, screen, after, labelFor(lease, value));
    return !field || option === undefined || shows(field, option) || isAdded
      ? undefined
      : holdsOther(lease, elementAt(after, index), value);
  };
  return { ...(await lease.device.act({ kind: 'select', at: spotOn(list), optionIndex })), readBack };
}
