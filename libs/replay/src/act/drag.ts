// Drags an element to another, and reads back that something has moved.
import { type Action, ActionKind, type Element, MissReason, type Screen, Visibility } from '@qa-agent/proto';
import { centreOf, elementAt, labelOf, quote } from '@qa-agent/screen';
import { isDrawn, wasRedrawn } from '../find/canvas.ts';
import { type Patience, reach } from '../find/reach.ts';
import { resolve, wantedFor } from '../find/resolve.ts';
import { capture } from '../lease/evidence.ts';
import type { Lease } from '../lease/lease.ts';
import { Poll } from '../lease/poll.ts';
import { hasReacted, type Sent } from './read-back.ts';
import { spotOn } from './spot.ts';

const leastMovePx = 4;
const stillMs = 120;
const quietMs = 400;
const longestSettlingMs = 2500;
const holdMs = 1100;

/** Selection and focus are left out, since a press alone changes those. */
const contentOf = ({ elements }: Screen): string =>
  elements.flatMap(({ text, value, picture, ticking }) => (ticking ? [] : text + value + picture || [])).join('\n');

/** Its place in the content of the panes around it, which scrolling does not change. */
function placeOf({ elements }: Screen, ref: string): { x: number; y: number } | undefined {
  const element = elements.find((one) => one.ref === ref);
  const place = element && centreOf(element.bounds);
  for (let pane = elements[element?.parent ?? -1]; pane && place; pane = elements[pane.parent]) {
    place.x += pane.scroll?.x ?? 0;
    place.y += pane.scroll?.y ?? 0;
  }
  return place;
}

/** Whether the element, or one that has been drawn anew in its likeness, is where it was. */
function hasStayed(before: Screen, after: Screen, element: Element): boolean {
  const was = placeOf(before, element.ref);
  const same = after.elements.filter(({ ref }) => ref === element.ref);
  const isLike = (one: Element): boolean => one.role === element.role && labelOf(one) === labelOf(element);
  return (same.length > 0 ? same : after.elements.filter(isLike)).some(({ ref }) => {
    const is = placeOf(after, ref);
    return was && is && Math.hypot(is.x - was.x, is.y - was.y) <= leastMovePx;
  });
}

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
  const hasTaken = (screen: Screen): boolean =>
    hasReacted(lease, screen) ||
    screen.url !== before.url ||
    screen.passedNotices.some((notice) => !before.passedNotices.includes(notice)) ||
    contentOf(screen) !== contentOf(before) ||
    !hasStayed(before, screen, source) ||
    !hasStayed(before, screen, end);

  /** What is let go in the wrong place glides back, so nothing is known until it rests. */
  async function tookAtRest(): Promise<boolean> {
    let last = { layout: '', sinceMs: 0 };
    for (const poll = new Poll(patience.signal); ; await poll.pause()) {
      const screen = await lease.look();
      if (hasReacted(lease, screen) || (pixels && (await wasRedrawn(lease, pixels)))) return true;
      const layout = JSON.stringify([screen.elements.length, placeOf(screen, source.ref)]);
      if (layout !== last.layout || screen.elements.some(({ moving }) => moving))
        last = { layout, sinceMs: poll.elapsedMs };
      const restMs = screen.pendingTimers > 0 ? 0 : poll.elapsedMs - last.sinceMs;
      const took = hasTaken(screen);
      if (restMs >= (took ? stillMs : quietMs) || poll.elapsedMs >= longestSettlingMs) return took;
    }
  }

  const gesture = {
    kind: 'drag',
    at: spotOn(source, action.element),
    to: spotOn(end, action.destination),
    isFar: end === far,
  } as const;
  const delivery = await lease.device.act(gesture);
  if (delivery.outcome !== 'delivered' || patience.hurried || (await tookAtRest())) return delivery;
  // The first drag came to nothing, so this one cannot do anything twice. A phone's drag always holds.
  const isHeld = !lease.target.mobile && (await lease.device.act({ ...gesture, holdMs })).outcome === 'delivered';
  if (isHeld && (await tookAtRest())) return delivery;
  const problem = `dragging ${quote(labelOf(source))} to ${quote(labelOf(end))} moved nothing`;
  return { ...delivery, readBack: (screen) => (hasTaken(screen) ? undefined : problem) };
}
