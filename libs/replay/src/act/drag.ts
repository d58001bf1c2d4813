// Drags an element to another, and reads back that it has moved.
import { type Action, ActionKind, type Element, MissReason, type Screen, Visibility } from '@qa-agent/proto';
import { elementAt, labelOf, quote } from '@qa-agent/screen';
import { isDrawn, wasRedrawn } from '../find/canvas.ts';
import { type Patience, reach } from '../find/reach.ts';
import { resolve, wantedFor } from '../find/resolve.ts';
import { capture } from '../lease/evidence.ts';
import type { Lease } from '../lease/lease.ts';
import { Poll } from '../lease/poll.ts';
import { acceptedRequests, andSays } from './answer.ts';
import { hasDropped, messagesAfter, placeOf } from './dropped.ts';
import { hasReacted, type Sent } from './read-back.ts';
import { spotOn } from './spot.ts';

const stillMs = 120;
const quietMs = 400;
const longestSettlingMs = 2500;
const holdMs = 1100;

export async function drag(
  lease: Lease,
  action: Action,
  source: Element,
  before: Screen,
  patience: Patience,
): Promise<Sent> {
  if (!action.destination) return { outcome: 'refused', why: 'a drag needs somewhere to end' };
  const wanted = wantedFor(ActionKind.HOVER, action.destination);
  const found = resolve(lease, before, wanted);
  const isScrolledOut = ({ ref, visibility }: Element): boolean =>
    ref === found.reveal && visibility === Visibility.SCROLLED_OUT;
  const far =
    lease.target.mobile || found.reason !== MissReason.OBSTRUCTED ? undefined : before.elements.find(isScrolledOut);
  const end = found.index === undefined ? far : elementAt(before, found.index);
  if (!end) {
    const late = await reach(lease, wanted, patience);
    return late.index === undefined ? { outcome: 'refused', why: late.message } : { outcome: 'stale' };
  }
  const pixels = isDrawn(source) || isDrawn(end) ? await capture(lease, before) : undefined;
  const drop = { before, source, end };
  let isRedrawn = false;

  function hasTaken(screen: Screen): boolean {
    const requests = acceptedRequests(lease);
    const hasWritten = requests.some(({ role }) => role === 'write');
    return (
      isRedrawn || hasDropped(drop, screen, { hasWritten, hasReacted: screen.wroteStorage || requests.length > 0 })
    );
  }

  /** What is let go in the wrong place glides back, so nothing is known until it rests. */
  async function wasAnswered(): Promise<boolean> {
    let last = { layout: '', sinceMs: 0 };
    for (const poll = new Poll(patience.signal); ; await poll.pause()) {
      const screen = await lease.look();
      isRedrawn = pixels !== undefined && (await wasRedrawn(lease, pixels));
      if (isRedrawn || screen.nativeDialog) return true;
      const dragged = screen.elements.find(({ ref }) => ref === source.ref);
      const layout = JSON.stringify([screen.elements.length, dragged && placeOf(screen, dragged)]);
      if (layout !== last.layout || screen.elements.some(({ moving }) => moving))
        last = { layout, sinceMs: poll.elapsedMs };
      const isAnswered = hasTaken(screen) || hasReacted(lease, screen) || messagesAfter(drop, screen).length > 0;
      const restMs = screen.pendingTimers > 0 && !hasReacted(lease, screen) ? 0 : poll.elapsedMs - last.sinceMs;
      if (restMs >= (isAnswered ? stillMs : quietMs) || poll.elapsedMs >= longestSettlingMs) return isAnswered;
    }
  }

  const gesture = {
    kind: 'drag',
    at: spotOn(source, action.element),
    to: spotOn(end, action.destination),
    isFar: end === far,
  } as const;
  const delivery = await lease.device.act(gesture);
  if (delivery.outcome !== 'delivered' || patience.hurried) return delivery;
  // After a drag that came to nothing, another cannot do anything twice. A phone's drag always holds.
  const needsHold = !(await wasAnswered()) && !lease.target.mobile;
  if (needsHold && (await lease.device.act({ ...gesture, holdMs })).outcome === 'delivered') await wasAnswered();
  const problem = `dragging ${quote(labelOf(source))} to ${quote(labelOf(end))} moved nothing`;
  return {
    ...delivery,
    readBack: (screen) => (hasTaken(screen) ? undefined : problem + andSays(messagesAfter(drop, screen))),
  };
}
