// Ways in which a healthy app sends less than it did. They never earn a pass, but they keep a bug from being filed.
import { type ActionRecord, SideEffect, type Write } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { ActionEvidence } from './evidence.ts';

const viewingRoles = ['link', 'tab', 'row', 'listitem', 'treeitem', 'clickable'];
// The conventional names of what a server is told only once.
const onceOnly =
  /[/ _-](read|seen|view(ed|s)?|visit(ed|s)?|opened|ack(nowledge)?|onboard\w*)\/?$|(As|mark)(Read|Seen|Viewed)$/;

/** As "mark as read" is: it says nothing of its own, and goes with looking at something. */
function maySendOnce({ record: { action, effect } }: ActionEvidence, { operation, values }: Write): boolean {
  if (onceOnly.test(operation)) return true;
  const isLooking =
    viewingRoles.includes(action?.element?.signature?.role ?? '') && Boolean(effect?.route || effect?.requested);
  const isAboutThing = /^(PATCH|PUT) /.test(operation) && values.every(({ field }) => field === 'path');
  return isLooking && isAboutThing;
}

/** Whether the app may have had no need for a write of its contract. */
export function mayBeNeedless(action: ActionEvidence, usual: Write): boolean {
  const { sideEffects = [], changed, usualText } = action.record.effect ?? {};
  const hasMovedToBrowser = sideEffects.includes(SideEffect.STORAGE_WRITE) && !action.usual?.contract.wroteStorage;
  const wasAlreadySo = usualText === true && !changed;
  return hasMovedToBrowser || wasAlreadySo || maySendOnce(action, usual);
}

/** A PATCH need only carry the fields that were edited. `entries` are those since the last write. */
export function mayOmitUnchanged(usual: Write, sent: Write, value: string, entries: ActionRecord[]): boolean {
  const fields = usual.values.filter((one) => one.value === value).map(({ field }) => field);
  const isLeftOut = fields.every((field) => field !== 'path' && !sent.fields.includes(field));
  return (
    sent.operation.startsWith('PATCH ') &&
    isLeftOut &&
    !entries.some(({ action }) => display(action?.value ?? '') === value)
  );
}
