// Reads taps, drags, scrolls and rests of the pointer from the picture of the screen.
import { ActionKind, Affordance, type Screen } from '@qa-agent/proto';
import { type ComponentProps, type MouseEvent, type PointerEvent, useEffect, useRef, useState } from 'react';
import { acting, isField, type Mode, pointerOf, type Spot, spotAt, takesFile } from './pointing.ts';
import type { Device } from './use-device.ts';
import type { Keyboard } from './use-keyboard.ts';

export interface GestureOptions {
  device: Device;
  keyboard: Keyboard;
  screen: Screen;
  mode: Mode;
  onPhone: boolean;
  /** For a spot that needs more than a tap: a list of options, a file, a check or a hotspot. */
  onPick(spot: Spot): void;
}

interface Gestures {
  /** What the pointer is over. */
  over: Spot | undefined;
  handlers: ComponentProps<'div'>;
  onWheel(event: WheelEvent): void;
}

const doubleTapMs = 280;
const longPressMs = 700;
const restMs = 300;
const scrollGapMs = 450;
const shortestDrag = 12;

const directionOf = (x: number, y: number): string =>
  Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up';

export function useGestures({ device, keyboard, screen, mode, onPhone, onPick }: GestureOptions): Gestures {
  const [over, setOver] = useState<Spot>();
  const held = useRef<{ spot: Spot; atMs: number }>(undefined);
  const lastTap = useRef<{ ref: string; double(): void }>(undefined);
  const scrolledAtMs = useRef(0);

  function spotOf({ currentTarget, clientX, clientY }: MouseEvent | WheelEvent): Spot | undefined {
    const { left, top, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    return spotAt(screen, ((clientX - left) * screen.width) / width, ((clientY - top) * screen.width) / width, mode);
  }
  function act(...gesture: [ActionKind, Spot, Parameters<typeof acting>[3]?]): void {
    keyboard.commit(gesture[0] === ActionKind.TAP && isField(gesture[1].element) ? gesture[1].element : undefined);
    device.send(acting(screen, ...gesture));
  }

  function tap(spot: Spot): void {
    if (mode !== 'use' || spot.element.options.length > 0 || takesFile(spot.element)) onPick(spot);
    else if (isField(spot.element)) act(ActionKind.TAP, spot);
    else if (lastTap.current?.ref === spot.element.ref) lastTap.current.double();
    else tapOnceOrTwice(spot);
  }

  function tapOnceOrTwice(spot: Spot): void {
    keyboard.commit();
    // It takes its place in the line now, and its kind once a second tap has had its chance.
    const kind = new Promise<ActionKind>((resolve) => {
      const waiting = { ref: spot.element.ref, double: (): void => resolve(ActionKind.DOUBLE_TAP) };
      lastTap.current = waiting;
      setTimeout(() => {
        if (lastTap.current === waiting) lastTap.current = undefined;
        resolve(ActionKind.TAP);
      }, doubleTapMs);
    });
    device.send(kind.then((settled) => acting(screen, settled, spot)));
  }

  function release(event: PointerEvent): void {
    const [from, to] = [held.current, spotOf(event)];
    held.current = undefined;
    if (!from || !to) return;
    const [across, down] = [from.spot.x - to.x, from.spot.y - to.y];
    if (Math.hypot(across, down) < shortestDrag || mode !== 'use') {
      const isLong = mode === 'use' && event.timeStamp - from.atMs > longPressMs;
      if (isLong) act(ActionKind.LONG_PRESS, from.spot);
      else tap(from.spot);
      return;
    }
    const isSwipe =
      (onPhone || event.pointerType === 'touch') && !from.spot.element.accepts.includes(Affordance.DRAGGABLE);
    if (isSwipe) act(ActionKind.SCROLL, from.spot, { value: directionOf(across, down) });
    else act(ActionKind.DRAG, from.spot, { destination: pointerOf(to) });
  }

  const latest = useRef({ device, screen, over });
  latest.current = { device, screen, over };
  const restsOn = onPhone || device.isBusy || mode === 'hotspot' ? undefined : over?.element.ref;
  useEffect(() => {
    if (restsOn === undefined) return undefined;
    const timer = setTimeout(() => {
      const now = latest.current;
      if (!held.current) now.device.sendIfFree(acting(now.screen, ActionKind.HOVER, now.over, { passing: true }));
    }, restMs);
    return () => clearTimeout(timer);
  }, [restsOn]);

  return {
    over,
    handlers: {
      onPointerMove: (event) => setOver(spotOf(event)),
      onPointerLeave: () => setOver(undefined),
      onPointerDown(event: PointerEvent): void {
        const spot = event.button === 0 ? spotOf(event) : undefined;
        held.current = spot && { spot, atMs: event.timeStamp };
      },
      onPointerUp(event: PointerEvent): void {
        release(event);
        setOver(undefined);
      },
      onContextMenu(event: MouseEvent): void {
        event.preventDefault();
        const spot = spotOf(event);
        if (spot && mode === 'use' && !held.current) act(ActionKind.RIGHT_CLICK, spot);
      },
    },
    onWheel(event: WheelEvent): void {
      event.preventDefault();
      const spot = spotOf(event);
      // One turn of a wheel sends many events, and each scroll moves by most of a screen.
      const isNewTurn = event.timeStamp - scrolledAtMs.current > scrollGapMs;
      if (!spot || !isNewTurn || device.isBusy || Math.hypot(event.deltaX, event.deltaY) < 3) return;
      scrolledAtMs.current = event.timeStamp;
      setOver(undefined);
      act(ActionKind.SCROLL, spot, { value: directionOf(event.deltaX, event.deltaY) });
    },
  };
}
