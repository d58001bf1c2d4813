export type PointerKind = 'tap' | 'double-tap' | 'long-press' | 'right-click' | 'hover';
export type Direction = 'up' | 'down' | 'left' | 'right' | 'top' | 'bottom';

/** A point on the screen, and the element that was there when the screen was observed. */
export interface Spot {
  ref: string;
  x: number;
  y: number;
}

export interface UploadedFile {
  name: string;
  content: Uint8Array;
}

export type Gesture =
  | { kind: 'open'; url: string }
  | { kind: 'back' }
  | { kind: 'reload' }
  | { kind: PointerKind; at: Spot }
  | { kind: 'type'; at: Spot; text: string }
  | { kind: 'select'; at: Spot; optionIndex: number }
  | { kind: 'press'; ref?: string; chord: string }
  | { kind: 'upload'; at: Spot; files: UploadedFile[] }
  /** It moves once it has been held for `holdMs`. A far end is out of view, and is scrolled to on the way. */
  | { kind: 'drag'; at: Spot; to: Spot; holdMs?: number; isFar?: boolean }
  | { kind: 'reveal'; ref: string }
  | { kind: 'scroll'; ref: string; direction: Direction }
  | { kind: 'scroll-to'; ref: string; x: number; y: number }
  | { kind: 'dialog'; accept: boolean; answer: string };

export type Delivery =
  | { outcome: 'delivered' }
  /** The element was no longer at its spot, so nothing reached the app and it is safe to look again. */
  | { outcome: 'stale' }
  | { outcome: 'refused'; why: string };
