// Typing, choosing and dragging have passed only if the page shows that they took.
import { type Delivery, pickerValue } from '@qa-agent/devices';
import { Affordance, type Element, type Screen } from '@qa-agent/proto';
import { elementAt, labelOf, quote } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';
import { Poll } from '../lease/poll.ts';
import { holdsText } from './holds-text.ts';

/** Says what is wrong, if the action has not taken on the latest screen. */
export type ReadBack = (screen: Screen) => string | undefined;
export type Sent = Delivery & { readBack?: ReadBack };

const patienceMs = 1000;

/** Whether the app has done anything unseen since the action was sent. */
export function hasReacted(lease: Lease, screen: Screen): boolean {
  return screen.wroteStorage || lease.requests.sorted().some(({ role }) => role !== 'other');
}

/** Where a control is now. A page may have drawn it anew, which only a request gives it a reason to do empty. */
export function indexNow(lease: Lease, screen: Screen, control: Element): number {
  const index = screen.elements.findIndex(({ ref }) => ref === control.ref);
  if (index >= 0 || !control.name || hasReacted(lease, screen)) return index;
  const { before } = lease.history.at(-1) ?? {};
  const known = new Set(before?.elements.map(({ ref }) => ref));
  const [heir, ...others] = screen.elements.filter(
    ({ ref, role, name }) => role === control.role && name === control.name && !known.has(ref),
  );
  return heir && others.length === 0 && before?.url === screen.url ? screen.elements.indexOf(heir) : -1;
}

/** A one-time code spreads over a row of boxes, one character in each. */
function fillsBoxes(fromField: Element[], entered: string): boolean {
  const boxes = fromField.filter(({ accepts }) => accepts.includes(Affordance.EDITABLE));
  const holds = (character: string, at: number): boolean =>
    boxes[at]?.value === (boxes[at]?.inputType === 'password' ? '•' : character);
  return entered.length > 1 && [...entered].every(holds);
}

export function holdsOther(lease: Lease, shown: Element, value: string): string {
  const hides = lease.secretFields.has(shown.ref) || shown.inputType === 'password';
  const label = labelOf(shown) || shown.tooltip;
  return `${label && label !== shown.value ? quote(label) : 'it'} holds ${hides ? 'something else' : quote(shown.value)}, not ${quote(display(lease.asSeen(value)))}`;
}

export function typedBack(lease: Lease, typedInto: Element, value: string): ReadBack {
  return (screen) => {
    const index = indexNow(lease, screen, typedInto);
    const elements = lease.unredacted?.elements ?? [];
    const field = elements[index];
    if (!field) return undefined;
    const entered = pickerValue(field.inputType, lease.reveal(value), lease.target.locale);
    const secret = lease.secretFields.get(typedInto.ref);
    if (secret !== undefined) lease.secretFields.set(field.ref, secret);
    const locales = [screen.locale, lease.target.locale].filter(Boolean);
    if (holdsText(field, entered, locales) || fillsBoxes(elements.slice(index), entered)) return undefined;
    return holdsOther(lease, elementAt(screen, index), value);
  };
}

export async function awaitReadBack(
  lease: Lease,
  readBack: ReadBack | undefined,
  seen: Screen,
  signal: AbortSignal,
): Promise<string | undefined> {
  const poll = new Poll(signal);
  let problem = readBack?.(seen);
  while (problem && poll.elapsedMs < patienceMs) {
    await poll.pause();
    problem = readBack?.(await lease.look());
  }
  return problem;
}
