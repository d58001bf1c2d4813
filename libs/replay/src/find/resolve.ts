// Finds an action's element on one screen, and says whether it can be acted on.
import { ActionKind, type Locator, MissReason, type Screen, Visibility } from '@qa-agent/proto';
import {
  contradictionOf,
  elementAt,
  type Found,
  findByLabel,
  findBySignature,
  isWithin,
  labelOf,
  type Purpose,
  quote,
} from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { deviceRefOf } from '../lease/hotspots.ts';
import type { Lease } from '../lease/lease.ts';

export interface Wanted {
  locator: Locator;
  purpose: Purpose;
  /** Only looked at or pointed to, so it need not be enabled, nor a control. */
  passive: boolean;
  /** Only these elements may be meant. */
  among?: (screen: Screen, index: number) => boolean;
  /** Anything more that must hold first. Answers what is still amiss. */
  awaits?: (screen: Screen, index: number) => string | undefined;
}

export type Resolved = Found & { /** An element that scrolling may make ready. */ reveal?: string };

const purposes: Partial<Record<ActionKind, Purpose>> = {
  [ActionKind.TYPE]: 'type',
  [ActionKind.SELECT]: 'select',
  [ActionKind.UPLOAD]: 'upload',
  [ActionKind.PRESS]: 'read',
};

export function wantedFor(kind: ActionKind, locator: Locator): Wanted {
  return {
    locator,
    purpose: purposes[kind] ?? 'point',
    passive: kind === ActionKind.HOVER || kind === ActionKind.SCROLL,
  };
}

function find(lease: Lease, screen: Screen, { locator, purpose, among }: Wanted): Found {
  const within = display(lease.asSeen(locator.within));
  if (!locator.signature)
    return findByLabel(screen, display(lease.asSeen(locator.label)), within, purpose, among, locator.picking?.nth);
  const found = findBySignature(screen, locator.signature);
  const chosen =
    found.reason === MissReason.AMBIGUOUS ? screen.elements.findIndex(({ ref }) => ref === locator.ref) : -1;
  if (chosen >= 0) return { index: chosen };
  if (found.index === undefined || !within || isWithin(screen, found.index, within)) return found;
  return {
    reason: MissReason.OTHER_CONTEXT,
    message: `${quote(labelOf(elementAt(screen, found.index)))} is not in ${quote(within)}`,
  };
}

export function resolve(lease: Lease, screen: Screen, wanted: Wanted): Resolved {
  if (screen.nativeDialog) {
    return {
      reason: MissReason.OBSTRUCTED,
      message: `a native ${screen.nativeDialog} dialog is open: ${quote(screen.elements.at(-1)?.text ?? '')}`,
    };
  }
  let found = find(lease, screen, wanted);
  if (found.reason === MissReason.AMBIGUOUS && lease.language) {
    const settled = find(lease, lease.language.narrow(screen), wanted);
    if (settled.index !== undefined) found = settled;
  }
  if (found.index === undefined) return found;
  const element = elementAt(screen, found.index);
  // The planner has read the sentence, and chose this very element.
  const sentence = wanted.locator.ref ? '' : display(lease.asSeen(wanted.locator.sentence));
  const contradiction = contradictionOf(screen, found.index, sentence);
  if (contradiction) return { reason: MissReason.OTHER_CONTEXT, message: contradiction };
  const name = `${element.role} ${quote(labelOf(element))}`;
  if (element.visibility === Visibility.BEHIND_MODAL)
    return { reason: MissReason.OBSTRUCTED, message: `${name} is behind a dialog` };
  if (element.moving) return { reason: MissReason.STILL_MOVING, message: `${name} keeps moving` };
  if (element.visibility !== Visibility.IN_VIEW) {
    const why =
      element.visibility === Visibility.COVERED ? 'is covered by something else' : 'cannot be scrolled into view';
    return { reason: MissReason.OBSTRUCTED, message: `${name} ${why}`, reveal: deviceRefOf(element.ref) };
  }
  if (element.disabled && !wanted.passive) return { reason: MissReason.DISABLED, message: `${name} is disabled` };
  const amiss = wanted.awaits?.(screen, found.index);
  return amiss ? { reason: MissReason.NOT_FOUND, message: amiss } : found;
}
