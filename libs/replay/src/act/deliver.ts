// Turns an action on an element that has been reached into gestures, and reads back what it entered.
import { create } from '@bufbuild/protobuf';
import {
  type Delivery,
  type Direction,
  type PointerKind,
  pickerValue,
  type Spot,
  type UploadedFile,
} from '@qa-agent/devices';
import {
  type Action,
  ActionKind,
  Affordance,
  type Element,
  type Locator,
  LocatorSchema,
  type Screen,
} from '@qa-agent/proto';
import { centreOf, elementAt, labelOf, normalize, quote, sameLabel } from '@qa-agent/screen';
import { display, references } from '@qa-agent/text/templates';
import { type Patience, reach } from '../find/reach.ts';
import { resolve, wantedFor } from '../find/resolve.ts';
import { deviceRefOf } from '../lease/hotspots.ts';
import type { Lease } from '../lease/lease.ts';

const pointerKinds: Partial<Record<ActionKind, PointerKind>> = {
  [ActionKind.TAP]: 'tap',
  [ActionKind.DOUBLE_TAP]: 'double-tap',
  [ActionKind.LONG_PRESS]: 'long-press',
  [ActionKind.RIGHT_CLICK]: 'right-click',
  [ActionKind.HOVER]: 'hover',
};
const directions: Direction[] = ['up', 'down', 'left', 'right', 'top', 'bottom'];
const delivered: Delivery = { outcome: 'delivered' };
const refused = (why: string): Delivery => ({ outcome: 'refused', why });

function spotOn({ ref: own, bounds, tapPoint }: Element, locator?: Locator): Spot {
  const ref = deviceRefOf(own);
  const { offset } = locator ?? {};
  if (offset && bounds) return { ref, x: bounds.x + bounds.width * offset.x, y: bounds.y + bounds.height * offset.y };
  const { x, y } = tapPoint ?? centreOf(bounds);
  return { ref, x, y };
}

export function optionIndexOf(lease: Lease, { options }: Element, value: string): number {
  const label = display(lease.asSeen(value));
  const exact = options.indexOf(label);
  return exact >= 0 ? exact : options.findIndex((option) => sameLabel(option, label));
}

async function selectFromPopup(lease: Lease, list: Element, value: string, patience: Patience): Promise<Delivery> {
  const isOpen = list.expanded || list.role === 'listbox' || list.role === 'radiogroup';
  const opening = isOpen ? delivered : await lease.device.act({ kind: 'tap', at: spotOn(list) });
  if (opening.outcome !== 'delivered') return opening;
  const wanted = { locator: create(LocatorSchema, { label: value }), purpose: 'option', passive: false } as const;
  const filters = list.accepts.includes(Affordance.EDITABLE);
  if (filters && resolve(lease, await lease.look(), wanted).index === undefined) {
    await lease.device.act({ kind: 'type', at: spotOn(list), text: lease.reveal(value) });
  }
  for (let tries = 0; tries < 20; tries++) {
    const option = await reach(lease, wanted, patience);
    if (option.index === undefined) return refused(option.message);
    const choice = await lease.device.act({ kind: 'tap', at: spotOn(elementAt(option.screen, option.index)) });
    if (choice.outcome !== 'stale') return choice;
  }
  return refused('the option keeps moving');
}

async function drag(
  lease: Lease,
  action: Action,
  source: Element,
  screen: Screen,
  patience: Patience,
): Promise<Delivery> {
  if (!action.destination) return refused('a drag needs somewhere to end');
  const wanted = wantedFor(ActionKind.HOVER, action.destination);
  const { index } = resolve(lease, screen, wanted);
  if (index !== undefined) {
    const to = spotOn(elementAt(screen, index), action.destination);
    return lease.device.act({ kind: 'drag', at: spotOn(source, action.element), to });
  }
  const late = await reach(lease, wanted, patience);
  return late.index === undefined ? refused(late.message) : { outcome: 'stale' };
}

function paneToScroll(screen: Screen, from: Element | undefined): Element | undefined {
  let pane = from;
  while (pane && !pane.scrollLimit) pane = screen.elements[pane.parent];
  const area = ({ bounds }: Element): number => (bounds?.width ?? 0) * (bounds?.height ?? 0);
  return pane ?? screen.elements.filter(({ scrollLimit }) => scrollLimit).sort((a, b) => area(b) - area(a))[0];
}

export async function deliver(
  lease: Lease,
  action: Action,
  screen: Screen,
  element: Element | undefined,
  patience: Patience,
): Promise<Delivery> {
  const { device } = lease;
  const { kind, value } = action;
  switch (kind) {
    case ActionKind.WAIT:
      return delivered;
    case ActionKind.OPEN: {
      if (lease.target.mobile) return device.act({ kind: 'open', url: lease.reveal(value) });
      const url = lease.resolveUrl(value);
      const isPage =
        url && /^(https?|file):/.test(url) && (!url.startsWith('file:') || lease.target.url.startsWith('file:'));
      return isPage ? device.act({ kind: 'open', url }) : refused('it is not the address of a web page');
    }
    case ActionKind.SWITCH_PERSON:
      await lease.turnTo(display(value));
      return delivered;
    case ActionKind.BACK:
      return device.act({ kind: 'back' });
    case ActionKind.RELOAD:
      // Thrown, since a refusal would be held against the app.
      if (lease.target.mobile) throw new Error('an app on a phone has no page to reload');
      return device.act({ kind: 'reload' });
    case ActionKind.ACCEPT_DIALOG:
    case ActionKind.DISMISS_DIALOG:
      return device.act({ kind: 'dialog', accept: kind === ActionKind.ACCEPT_DIALOG, answer: lease.reveal(value) });
    case ActionKind.PRESS:
      return device.act({ kind: 'press', ref: element?.ref, chord: display(value) });
    case ActionKind.SCROLL: {
      const direction = directions.find((known) => known === value);
      const pane = paneToScroll(screen, element);
      return direction && pane ? device.act({ kind: 'scroll', ref: pane.ref, direction }) : delivered;
    }
  }
  if (!element) return refused('the action names no element');
  const at = spotOn(element, action.element);
  switch (kind) {
    case ActionKind.TYPE:
      await lease.codes.freshen(value, patience.signal);
      if (references(value).secrets.length > 0) lease.secretFields.set(element.ref, display(value));
      else lease.secretFields.delete(element.ref);
      return device.act({ kind: 'type', at, text: lease.reveal(value) });
    case ActionKind.SELECT:
      if (element.options.length === 0) return selectFromPopup(lease, element, value, patience);
      return device.act({ kind: 'select', at, optionIndex: optionIndexOf(lease, element, value) });
    case ActionKind.UPLOAD: {
      const files: UploadedFile[] = [];
      for (const name of [value, ...action.moreFiles].map(display)) {
        const content = await lease.file(name);
        if (!content) return refused(`the test lists no file ${quote(name)}`);
        files.push({ name, content });
      }
      return device.act({ kind: 'upload', at, files });
    }
    case ActionKind.DRAG:
      return drag(lease, action, element, screen, patience);
  }
  const pointerKind = pointerKinds[kind];
  return pointerKind ? device.act({ kind: pointerKind, at }) : refused('the action is of an unknown kind');
}

// A field may add a mask's brackets and spaces, or change the letter case.
const essenceOf = (text: string): string => normalize(text).replace(/[\s()/.,-]/g, '');

/** A one-time code spreads over a row of boxes, one character in each. */
function fillsBoxes(fromField: Element[], entered: string): boolean {
  const boxes = fromField.filter(({ accepts }) => accepts.includes(Affordance.EDITABLE));
  const holds = (character: string, at: number): boolean =>
    boxes[at]?.value === (boxes[at]?.inputType === 'password' ? '•' : character);
  return entered.length > 1 && [...entered].every(holds);
}

/** Says what is wrong if a field that is still there does not hold what was entered. */
export function readBack(lease: Lease, action: Action, ref: string | undefined, screen: Screen): string | undefined {
  const index = screen.elements.findIndex((element) => element.ref === ref);
  const field = lease.unredacted?.elements[index];
  if (!field) return undefined;
  const entered = pickerValue(field.inputType, lease.reveal(action.value), lease.target.locale);
  const isMasked = field.value.length > entered.length && essenceOf(field.value) === essenceOf(entered);
  const holds = {
    [ActionKind.TYPE]:
      field.inputType === 'password'
        ? field.value.length === entered.length
        : normalize(field.value) === normalize(entered) || isMasked,
    [ActionKind.SELECT]:
      field.options.length === 0 ||
      normalize(field.value).includes(
        normalize(field.options[optionIndexOf(lease, elementAt(screen, index), action.value)] ?? ''),
      ),
  }[action.kind as ActionKind.TYPE | ActionKind.SELECT];
  if (holds !== false || fillsBoxes(lease.unredacted?.elements.slice(index) ?? [], entered)) return undefined;
  const shown = elementAt(screen, index);
  const isHidden = lease.secretFields.has(shown.ref) || shown.inputType === 'password';
  return `${quote(labelOf(shown))} holds ${isHidden ? 'something else' : quote(shown.value)}, not ${quote(display(lease.asSeen(action.value)))}`;
}
