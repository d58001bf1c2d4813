// Turns an action on an element that has been reached into gestures.
import type { Delivery, Direction, PointerKind, UploadedFile } from '@qa-agent/devices';
import { type Action, ActionKind, type Element, type Screen } from '@qa-agent/proto';
import { quote } from '@qa-agent/screen';
import { display, references } from '@qa-agent/text/templates';
import type { Patience } from '../find/reach.ts';
import type { Lease } from '../lease/lease.ts';
import { drag } from './drag.ts';
import { type Sent, typedBack } from './read-back.ts';
import { reload } from './reload.ts';
import { select } from './select.ts';
import { spotOn } from './spot.ts';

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

/** The nearest pane that scrolls that way, since a grid may have one for each way. */
function paneToScroll(screen: Screen, from: Element | undefined, direction: Direction): Element | undefined {
  const around: Element[] = [];
  for (let pane = from; pane; pane = screen.elements[pane.parent]) if (pane.scrollLimit) around.push(pane);
  const area = ({ bounds }: Element): number => (bounds?.width ?? 0) * (bounds?.height ?? 0);
  const panes =
    around.length > 0
      ? around
      : screen.elements.filter(({ scrollLimit }) => scrollLimit).sort((a, b) => area(b) - area(a));
  const axis = direction === 'left' || direction === 'right' ? 'x' : 'y';
  return panes.find(({ scrollLimit }) => (scrollLimit?.[axis] ?? 0) > 1) ?? panes[0];
}

export async function deliver(
  lease: Lease,
  action: Action,
  screen: Screen,
  element: Element | undefined,
  patience: Patience,
): Promise<Sent> {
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
      return reload(lease, screen);
    case ActionKind.ACCEPT_DIALOG:
    case ActionKind.DISMISS_DIALOG:
      return device.act({ kind: 'dialog', accept: kind === ActionKind.ACCEPT_DIALOG, answer: lease.reveal(value) });
    case ActionKind.PRESS:
      return device.act({ kind: 'press', ref: element?.ref, chord: display(value) });
    case ActionKind.SCROLL: {
      const direction = directions.find((known) => known === value);
      const pane = direction && paneToScroll(screen, element, direction);
      return direction && pane ? device.act({ kind: 'scroll', ref: pane.ref, direction }) : delivered;
    }
  }
  if (!element) return refused('the action names no element');
  const at = spotOn(element, action.element);
  // A slider or a phone's picker wheel lists no options, and is turned to its value.
  switch (kind === ActionKind.SELECT && element.role === 'slider' ? ActionKind.TYPE : kind) {
    case ActionKind.TYPE:
      await lease.codes.freshen(value, patience.signal);
      if (references(value).secrets.length > 0) lease.secretFields.set(element.ref, display(value));
      else lease.secretFields.delete(element.ref);
      return {
        ...(await device.act({ kind: 'type', at, text: lease.reveal(value) })),
        readBack: typedBack(lease, element, value),
      };
    case ActionKind.SELECT:
      return select(lease, screen, element, value, patience);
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
