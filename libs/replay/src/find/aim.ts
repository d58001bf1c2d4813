// Gets to the moment before an action: its element ready, and that screen stored.
import { isAllowedOrigin } from '@qa-agent/devices';
import { type Action, ActionKind, Affordance, MissReason, type Screen } from '@qa-agent/proto';
import { elementAt, labelOf, quote } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { optionIndexOf } from '../act/select.ts';
import type { Capture } from '../lease/capture.ts';
import { capture, storeTree } from '../lease/evidence.ts';
import type { Lease } from '../lease/lease.ts';
import { Poll } from '../lease/poll.ts';
import { looksAlike, patchAt } from './canvas.ts';
import { type Patience, reach } from './reach.ts';
import { resolve, type Wanted, wantedFor } from './resolve.ts';

export type Aim =
  | { before: Capture; index: number | undefined; plain: boolean; patch?: string; reason?: undefined }
  | { reason: MissReason; message: string };

const mostTries = 10;

function wantedBy(lease: Lease, { kind, element, value }: Action): Wanted | undefined {
  if (!element) return undefined;
  // `scroll: down` with `in:` names its pane by any text in it.
  const locator = element.label || element.signature ? element : { ...element, label: element.within, within: '' };
  const awaits = (screen: Screen, index: number): string | undefined => {
    const list = elementAt(screen, index);
    if (list.options.length === 0 || optionIndexOf(lease, list, value) >= 0) return undefined;
    return `${quote(labelOf(list))} has no option ${quote(display(value))}, only ${quote(list.options.join(', '), 300)}`;
  };
  return { ...wantedFor(kind, locator), awaits: kind === ActionKind.SELECT ? awaits : undefined };
}

function focusedField(screen: Screen): number | undefined {
  const index = screen.elements.findLastIndex(
    ({ focused, accepts }) => focused && accepts.includes(Affordance.EDITABLE),
  );
  return index < 0 ? undefined : index;
}

function amissWithout({ kind }: Action, screen: Screen): string | undefined {
  const answersDialog = kind === ActionKind.ACCEPT_DIALOG || kind === ActionKind.DISMISS_DIALOG;
  if (answersDialog) return screen.nativeDialog ? undefined : 'no native dialog is open';
  if (screen.nativeDialog)
    return `a native ${screen.nativeDialog} dialog is open: ${quote(screen.elements.at(-1)?.text ?? '')}`;
  return kind === ActionKind.TYPE && focusedField(screen) === undefined ? 'no field has the focus' : undefined;
}

async function aimWithoutElement(lease: Lease, action: Action, { timeoutMs, signal }: Patience): Promise<Aim> {
  for (const poll = new Poll(signal); ; await poll.pause()) {
    const screen = await lease.look();
    const message = amissWithout(action, screen);
    if (message && poll.elapsedMs >= timeoutMs) return { reason: MissReason.NOT_FOUND, message };
    if (message) continue;
    const isBlank = screen.elements.length <= 1;
    const before = isBlank ? { screen, ref: await storeTree(lease, screen) } : await capture(lease, screen);
    return { before, index: action.kind === ActionKind.TYPE ? focusedField(before.screen) : undefined, plain: false };
  }
}

async function aimAnywhere(lease: Lease, action: Action, patience: Patience): Promise<Aim> {
  const wanted = wantedBy(lease, action);
  if (!wanted) return aimWithoutElement(lease, action, patience);
  for (let tries = 0; tries < mostTries; tries++) {
    const reached = await reach(lease, wanted, patience);
    if (reached.index === undefined) return reached;
    const before = await capture(lease, reached.screen);
    const { index, ...found } = before.screen === reached.screen ? reached : resolve(lease, before.screen, wanted);
    if (index !== undefined) return { before, index, plain: 'plain' in found && found.plain === true };
  }
  return { reason: MissReason.STILL_MOVING, message: 'the element keeps coming and going' };
}

/** Only a target that lists origins is confined: a test may otherwise follow its app to a sign-in or payment page. */
export function trespass(lease: Lease, action: Action): string | undefined {
  const url = action.kind === ActionKind.OPEN ? lease.resolveUrl(action.value) : lease.unredacted?.url;
  const isConfined = lease.target.allowedOrigins.length > 0 && action.kind !== ActionKind.BACK;
  if (!isConfined || !url?.startsWith('http') || isAllowedOrigin(lease.target, url)) return undefined;
  return `${new URL(url).origin} is not among the target's allowed-origins`;
}

export async function aim(lease: Lease, action: Action, patience: Patience): Promise<Aim> {
  for (const poll = new Poll(patience.signal); ; await poll.pause()) {
    const aimed = await aimAnywhere(lease, action, patience);
    if (aimed.reason !== undefined) return aimed;
    const message = trespass(lease, action);
    if (message) return { reason: MissReason.FORBIDDEN, message };
    if (!action.element?.offset || aimed.index === undefined) return aimed;
    const patch = await patchAt(lease, aimed.before, elementAt(aimed.before.screen, aimed.index), action.element);
    if (!action.element.patch || looksAlike(action.element.patch, patch)) return { ...aimed, patch };
    if (poll.elapsedMs >= patience.timeoutMs)
      return { reason: MissReason.NOT_FOUND, message: 'the canvas shows something else at the remembered point' };
  }
}
