import { Visibility } from '@qa-agent/proto';
import type { Delivery, Gesture } from '../device/index.ts';
import { splitRef } from './frames.ts';
import { type Hands, leftDown, leftUp } from './hands.ts';
import type { Position } from './page/api.ts';
import type { MouseStep } from './page-driver.ts';

// A timer that the press starts may be the hold that picks the element up. A longer one is more often a long press.
const longestHoldTimerMs = 400;
const liftPx = 12;

// Drag libraries start only after some movement, and track the moves on the way.
function movesBetween(from: Position, to: Position): MouseStep[] {
  return [0.05, 0.15, 0.3, 0.5, 0.7, 0.9, 1, 1].flatMap((share): MouseStep[] => [
    { kind: 'move', x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
    { kind: 'pause', ms: 15 },
  ]);
}

export function drag({ driver, find, pressAt }: Hands, gesture: Gesture & { kind: 'drag' }): Promise<Delivery> {
  const { at, to, holdMs, isFar } = gesture;

  /** Scrolls to the end of the drag with the element in hand. If that is gone, it goes back to where it was. */
  async function carryFar(): Promise<MouseStep[]> {
    const lifted = { x: at.x + liftPx, y: at.y + liftPx };
    await driver.mouse(movesBetween(at, lifted));
    const reveal = async (ref: string): Promise<Position | undefined> => {
      const { frame, local } = splitRef(ref);
      await driver.call(frame, 'reveal', local);
      await driver.call([], 'nextFrame');
      const { bounds, visibility } = (await find(ref)) ?? {};
      if (!bounds || visibility === Visibility.SCROLLED_OUT) return undefined;
      return { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
    };
    const end = (await reveal(to.ref)) ?? (await reveal(at.ref)) ?? at;
    return movesBetween({ x: end.x, y: end.y + Math.sign(at.y - to.y) * liftPx * 3 }, end);
  }

  return pressAt(at, async () => {
    await driver.mouse(holdMs ? [leftDown, { kind: 'pause', ms: holdMs }] : [leftDown]);
    await driver.call(splitRef(at.ref).frame, 'passTimers', longestHoldTimerMs);
    await driver.mouse([...(isFar ? await carryFar() : movesBetween(at, to)), leftUp]);
  });
}
