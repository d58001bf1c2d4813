// A phone does not say how far a list is scrolled or how long it is. Swipes are counted, and an end is where one moves nothing.

import { create } from '@bufbuild/protobuf';
import { type Element, Grouping, PointSchema, type Screen, Visibility } from '@qa-agent/proto';
import { type Box, boxOf, centreOf, isEmpty, type PhoneScreen } from '@qa-agent/screen/phone';
import type { Delivery, Direction } from '../device/index.ts';
import type { Observer } from './observer.ts';
import { delivered, stale } from './platform.ts';
import type { Session } from './session.ts';
import { perform, swipe } from './touch.ts';

type Way = Exclude<Direction, 'top' | 'bottom'>;

const mostSwipes = 30;
// Offsets count from a made-up origin far above, in made-up units: all that matters is their order.
const unitsInSwipe = 1000;
const origin = 1000;

const indexOf = (screen: Screen, ref: string): number => screen.elements.findIndex((element) => element.ref === ref);

function paneAround(screen: Screen, from: number, axis: 'x' | 'y'): Element | undefined {
  let pane = screen.elements[from];
  while (pane && !pane.scrollLimit?.[axis]) pane = screen.elements[pane.parent];
  return pane;
}

function contentOf(screen: Screen, ref: string): string {
  const inside = new Set([indexOf(screen, ref)]);
  const parts = screen.elements.filter(({ parent }, index) => parent >= 0 && inside.has(parent) && inside.add(index));
  // A clock's digits must not pass for movement, and rows that differ only in digits still move.
  return parts
    .map(({ role, name, text, bounds, ticking }) => [role, ticking ? '' : name + text, bounds?.x, bounds?.y].join())
    .join();
}

function reachable(pane: Element, { screen, keyboard }: PhoneScreen): Box {
  const { x, y, width, height } = boxOf(pane);
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  const bottom = Math.min(y + height, keyboard?.y ?? screen.height);
  return { x: left, y: top, width: Math.min(x + width, screen.width) - left, height: bottom - top };
}

export class Scroller {
  readonly #session: Session;
  readonly #observer: Observer;
  readonly #swipes = new Map<string, number>();
  /** What each pane showed when it would go no further down. */
  readonly #ends = new Map<string, string>();

  constructor(session: Session, observer: Observer) {
    this.#session = session;
    this.#observer = observer;
  }

  /** Gives each list an offset, and a limit that stays one swipe ahead until its end has been seen. */
  measure(screen: Screen): void {
    for (const element of screen.elements) {
      // Any row can be swiped sideways.
      if (element.grouping === Grouping.ITEM) element.scrollLimit ??= create(PointSchema, { x: 1 });
      if (!element.scrollLimit?.y) continue;
      const y = (origin + (this.#swipes.get(element.ref) ?? 0)) * unitsInSwipe;
      const isAtEnd = this.#ends.get(element.ref) === contentOf(screen, element.ref);
      element.scroll = create(PointSchema, { y });
      element.scrollLimit.y = isAtEnd ? y : y + unitsInSwipe;
    }
  }

  async scroll(ref: string, direction: Direction): Promise<Delivery> {
    const seen = await this.#observer.observe();
    const index = indexOf(seen.screen, ref);
    if (index < 0) return stale;
    const isSideways = direction === 'left' || direction === 'right';
    const pane = seen.screen.elements[isSideways ? index : -1] ?? paneAround(seen.screen, index, 'y');
    if (direction === 'top' || direction === 'bottom')
      await this.#repeat(seen, pane, direction === 'top' ? 'up' : 'down', mostSwipes);
    else await this.#repeat(seen, pane, direction, 1);
    return delivered;
  }

  async scrollTo(ref: string, y: number): Promise<Delivery> {
    const seen = await this.#observer.observe();
    const away = Math.round(y / unitsInSwipe) - origin - (this.#swipes.get(ref) ?? 0);
    await this.#repeat(seen, seen.screen.elements[indexOf(seen.screen, ref)], away < 0 ? 'up' : 'down', Math.abs(away));
    return delivered;
  }

  async reveal(ref: string): Promise<Delivery> {
    for (let swipes = 0; swipes < mostSwipes; swipes++) {
      const seen = await this.#observer.observe();
      const { screen } = seen;
      const index = indexOf(screen, ref);
      const element = screen.elements[index];
      if (!element) return stale;
      if (element.visibility === Visibility.IN_VIEW) break;
      const [box, centre] = [boxOf(element), centreOf(boxOf(element))];
      const isBeside = !isEmpty(box) && (centre.x < 0 || centre.x > screen.width);
      const pane = paneAround(screen, element.parent, isBeside ? 'x' : 'y') ?? paneAround(screen, element.parent, 'y');
      if (!pane) break;
      // What Android has not laid out has no bounds, only its place in the order.
      const isLater = screen.elements.slice(indexOf(screen, pane.ref) + 1, index).some(({ tapPoint }) => tapPoint);
      const isBelow = isEmpty(box) ? isLater : centre.y > centreOf(reachable(pane, seen)).y;
      const way = isBeside ? (centre.x < 0 ? 'left' : 'right') : isBelow ? 'down' : 'up';
      if (!(await this.#swipe(seen, pane, way))) break;
    }
    return delivered;
  }

  async #repeat(from: PhoneScreen, pane: Element | undefined, way: Way, times: number): Promise<void> {
    let seen: PhoneScreen | undefined = from;
    for (let done = 0; seen && pane && done < times; done++) seen = await this.#swipe(seen, pane, way);
  }

  /** Answers with the new screen, if the pane is still there and has moved. */
  async #swipe(before: PhoneScreen, pane: Element, way: Way): Promise<PhoneScreen | undefined> {
    const box = reachable(pane, before);
    if (isEmpty(box)) return undefined;
    const { x, y } = centreOf(box);
    // Half a pane at a time, so that every row is seen whole, and clear of the edges that the system listens to.
    const sign = way === 'down' || way === 'right' ? 1 : -1;
    const [dx, dy] = way === 'up' || way === 'down' ? [0, (sign * box.height) / 4] : [(sign * box.width) / 3, 0];
    await perform(this.#session, swipe({ x: x + dx, y: y + dy }, { x: x - dx, y: y - dy }));
    this.#observer.noteGesture();
    const after = await this.#observer.observe();
    const content = contentOf(after.screen, pane.ref);
    const hasMoved = content !== contentOf(before.screen, pane.ref);
    if (hasMoved && dy) this.#swipes.set(pane.ref, (this.#swipes.get(pane.ref) ?? 0) + sign);
    if (!hasMoved && way === 'down') this.#ends.set(pane.ref, content);
    return hasMoved && indexOf(after.screen, pane.ref) >= 0 ? after : undefined;
  }
}
