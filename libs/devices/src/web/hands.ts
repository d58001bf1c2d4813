import type { Element } from '@qa-agent/proto';
import type { Delivery, Spot } from '../device/index.ts';
import type { PageDriver } from './page-driver.ts';

/** What a gesture of several moves needs, to see what each one has done. */
export interface Hands {
  driver: PageDriver;
  /** The element as it is now. */
  find(ref: string): Promise<Element | undefined>;
  /** Moves the pointer to the spot, and runs `press` if its element is still there. */
  pressAt(spot: Spot, press: () => Promise<void>): Promise<Delivery>;
}

export const leftDown = { kind: 'down', button: 'left', clickCount: 1 } as const;
export const leftUp = { ...leftDown, kind: 'up' } as const;
