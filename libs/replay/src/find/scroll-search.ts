// Scrolls through lists whose rows exist only while they are in view, and feeds that grow at their end.
import { type Element, type Screen, Visibility } from '@qa-agent/proto';
import { isInside, sameLabel, subtreeOf } from '@qa-agent/screen';
import type { Lease } from '../lease/lease.ts';

interface Visit {
  from: { x: number; y: number };
  /** When it was first seen at its end, and how long it was then. */
  ended?: { atMs: number; limit: number };
  done?: boolean;
}

interface Sweep {
  fromX: number;
  /** Those that are left to go. */
  ways: ('left' | 'right')[];
  lastX?: number;
}

// How long a feed gets to load more.
const growthMs = 500;

/** A virtual list is much longer than the rows that it holds. */
export function isVirtual(screen: Screen, index: number, axis: 'x' | 'y' = 'y'): boolean {
  const pane = screen.elements[index];
  if (!pane?.scrollLimit?.[axis] || !pane.bounds) return false;
  const size = axis === 'x' ? 'width' : 'height';
  let [start, end] = [Infinity, -Infinity];
  for (const at of subtreeOf(screen, index).slice(1)) {
    const { bounds, text } = screen.elements[at] as Element;
    if (bounds && text) [start, end] = [Math.min(start, bounds[axis]), Math.max(end, bounds[axis] + bounds[size])];
  }
  return end > start && pane.scrollLimit[axis] - (end - start) > 0;
}

export class ScrollSearch {
  readonly #lease: Lease;
  readonly #virtualOnly: boolean;
  readonly #sweeps = new Map<string, Sweep>();
  readonly #visits = new Map<string, Visit>();
  #hasSeenRow = false;
  #hasSeenGrid = false;
  /** Sweeps the columns of every row, which is slow and so comes last. */
  #isThorough: boolean;
  /** Whether the last move uncovered rows of a list that has an end. */
  isMakingProgress = false;

  constructor(lease: Lease, virtualOnly = false) {
    this.#lease = lease;
    this.#virtualOnly = virtualOnly;
    this.#isThorough = virtualOnly;
  }

  /** Goes to one end and then the other, since a right-to-left pane starts at its right. */
  async #sweepSideways(screen: Screen): Promise<boolean> {
    const pane = screen.elements.findLast(
      ({ ref, visibility }, at) =>
        visibility !== Visibility.BEHIND_MODAL &&
        (this.#sweeps.has(ref) ? this.#sweeps.get(ref)?.ways.length !== 0 : isVirtual(screen, at, 'x')),
    );
    if (!pane) return false;
    const { ref, scroll: { x = 0, y = 0 } = {}, scrollLimit: { x: limit = 0 } = {} } = pane;
    const sweep = this.#sweeps.get(ref) ?? { fromX: x, ways: x === 0 ? ['right', 'left'] : ['left', 'right'] };
    // One that began at an end has seen it all at the other.
    if (sweep.fromX === 0 && Math.abs(x) >= limit - 1) sweep.ways = [];
    else if (sweep.lastX === x) sweep.ways.shift();
    this.#sweeps.set(ref, { ...sweep, lastX: x });
    const [direction] = sweep.ways;
    await this.#lease.device.act(
      direction ? { kind: 'scroll', ref, direction } : { kind: 'scroll-to', ref, x: sweep.fromX, y },
    );
    this.isMakingProgress = true;
    return true;
  }

  /** Makes one move. Answers false once there is nowhere left to look. `row` is a text in the row that is sought. */
  async advance(screen: Screen, row = ''): Promise<boolean> {
    this.isMakingProgress = false;
    // Columns are swept where the search begins, and again once the row has come into view.
    if (row && !this.#hasSeenRow && screen.elements.some(({ text }) => sameLabel(text, row))) {
      this.#hasSeenRow = true;
      this.#sweeps.clear();
    }
    return (await this.#sweepSideways(screen)) || this.#sweepDown(screen);
  }

  /** The columns of the rows that are about to come into view have yet to be swept. */
  #leaveRows(screen: Screen, list: number): void {
    for (const ref of this.#sweeps.keys()) {
      const pane = screen.elements.findIndex((element) => element.ref === ref);
      if (pane < 0 || !(isInside(screen, pane, list) || isInside(screen, list, pane))) continue;
      this.#hasSeenGrid = true;
      if (this.#isThorough) this.#sweeps.delete(ref);
    }
  }

  async #sweepDown(screen: Screen): Promise<boolean> {
    const isOpen = ({ ref, scrollLimit, visibility }: Element, at: number): boolean =>
      Boolean(scrollLimit?.y) &&
      visibility !== Visibility.BEHIND_MODAL &&
      !this.#visits.get(ref)?.done &&
      (!this.#virtualOnly || isVirtual(screen, at));
    const virtualIndex = screen.elements.findLastIndex((element, at) => isOpen(element, at) && isVirtual(screen, at));
    const pane = screen.elements[virtualIndex] ?? screen.elements.findLast(isOpen);
    if (!pane) return false;
    const { ref, scroll: { x = 0, y = 0 } = {}, scrollLimit: { y: limit = 0 } = {} } = pane;
    const { device } = this.#lease;

    const visit = this.#visits.get(ref);
    if (virtualIndex >= 0 && (!visit || y < limit - 1)) this.#leaveRows(screen, virtualIndex);
    if (!visit) {
      this.#visits.set(ref, { from: { x, y } });
      // On a phone this move alone can outlast the timeout, which must not end the search.
      this.isMakingProgress = virtualIndex >= 0;
      await device.act({ kind: 'scroll', ref, direction: virtualIndex >= 0 ? 'top' : 'bottom' });
    } else if (y < limit - 1) {
      this.isMakingProgress = virtualIndex >= 0;
      await device.act({ kind: 'scroll', ref, direction: virtualIndex >= 0 ? 'down' : 'bottom' });
    } else if (this.#hasSeenGrid && !this.#isThorough && !this.#hasSeenRow) {
      this.#isThorough = this.isMakingProgress = true;
      this.#leaveRows(screen, virtualIndex);
      await device.act({ kind: 'scroll', ref, direction: 'top' });
    } else if (visit.ended?.limit !== limit) {
      visit.ended = { atMs: Date.now(), limit };
      this.isMakingProgress = virtualIndex >= 0;
    } else if (Date.now() - visit.ended.atMs > growthMs || this.#virtualOnly || this.#lease.target.mobile) {
      visit.done = true;
      this.isMakingProgress = virtualIndex >= 0;
      await device.act({ kind: 'scroll-to', ref, ...visit.from });
    }
    return true;
  }
}
