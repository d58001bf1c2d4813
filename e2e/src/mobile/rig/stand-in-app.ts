export type PlatformName = 'android' | 'ios';

export interface Position {
  x: number;
  y: number;
}

export interface Touch {
  kind: 'tap' | 'double-tap' | 'long-press' | 'swipe' | 'drag';
  from: Position;
  to: Position;
}

export interface Field {
  box: Position & { width: number; height: number };
  value: string;
}

export interface Wheel extends Field {
  options: string[];
}

/** What a stand-in phone shows. Positions are in the platform's units. */
export interface StandInApp {
  source(everyWindow: boolean): string;
  screenshot(): Promise<Buffer>;
  launch(launchArguments: Record<string, string>): void;
  /** Throwing is a crash. */
  touch(touch: Touch): void | Promise<void>;
  field(): Field | undefined;
  enter(text: string): void;
  key?(key: 'back' | 'enter'): void;
  /** Answers whether the app takes the link. */
  follow?(link: string): boolean;
  clearData?(): void;
  hasKeyboard?: boolean;
  /** The names of an iOS keyboard's keys. An iPad's last is "Hide keyboard". */
  keys?: string[];
  wheels?: Wheel[];
  /** Android's FLAG_SECURE. */
  isSecure?: boolean;
}

interface Step extends Partial<Position> {
  type: string;
  duration?: number;
}

/** Tells gestures apart as a phone does, by their timing and travel. */
export function recognise(steps: Step[]): Touch {
  const moves = steps.filter(({ type }) => type === 'pointerMove') as Position[];
  const [from = { x: 0, y: 0 }, to = from] = [moves[0], moves.at(-1)];
  const afterDown = steps[steps.findIndex(({ type }) => type === 'pointerDown') + 1];
  const isHeld = afterDown?.type === 'pause' && (afterDown.duration ?? 0) >= 500;
  const isDouble = steps.filter(({ type }) => type === 'pointerUp').length > 1;
  const hasTravelled = Math.hypot(to.x - from.x, to.y - from.y) > 10;
  const kind = hasTravelled ? (isHeld ? 'drag' : 'swipe') : isHeld ? 'long-press' : isDouble ? 'double-tap' : 'tap';
  return { kind, from, to };
}
