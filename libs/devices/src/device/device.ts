import type { Mock, Screen, Survey, Target } from '@qa-agent/proto';
import type { Delivery, Gesture } from './gesture.ts';
import type { DeviceLogs } from './logs.ts';
import type { Middleman } from './middleman.ts';
import type { Tunnel } from './tunnel.ts';

/** Looks and acts, and nothing more: finding, waiting and judging live above it. Any method may throw DeviceLost. */
export interface Device {
  /** May give the same object as last time, but only if nothing has changed. Elements say which `selectors` they match. */
  observe(selectors?: readonly string[]): Promise<Screen>;
  /** A JPEG of the viewport. */
  screenshot(): Promise<Uint8Array>;
  act(gesture: Gesture): Promise<Delivery>;
  /** Whether the app's code listens to the element yet. */
  isWired?(ref: string): Promise<boolean>;
  /** Takes the focus from a field. A key that is pressed next still goes to it. */
  leave?(ref: string): Promise<void>;
  readonly logs: DeviceLogs;
  /** What an audit needs besides screens. A thorough one can take seconds. */
  survey?(isThorough: boolean): Promise<Survey | undefined>;
  /** Ends the recording, if one was asked for. */
  video?(): Promise<Video | undefined>;
  /** While hidden, the recording takes no frames, because a secret may be on the screen. */
  hideFromVideo?(hidden: boolean): void;
  /** Later mocks win over earlier ones. Its text is final, with no template in it. */
  mock?(mock: Mock): Promise<void>;
  /** From now on, the app's traffic passes through the middleman. */
  interpose?(middleman: Middleman): Promise<void>;
  /** What keeps a user signed in, in a form that only `restoreState` of the same kind of device reads. */
  saveState?(): Promise<string>;
  /** Replaces that state. With none, clears it. Either way a browser is left on an empty page. */
  restoreState?(state: string | undefined): Promise<void>;
  close(): Promise<void>;
}

export interface Video {
  content: Uint8Array;
  extension: string;
}

export interface OpenOptions {
  recordVideo?: boolean;
  /** On a cluster: the way to a grid, or to a phone's server. For a local browser it is the target's proxy too. */
  tunnel?: Tunnel;
}

export interface DeviceProvider {
  /** A device in a fresh state, which shares nothing with any other. */
  open(target: Target, options?: OpenOptions): Promise<Device>;
  close(): Promise<void>;
}

/** The device is gone or does not answer. This is never the app's fault. */
export class DeviceLost extends Error {
  override name = 'DeviceLost';
}

/** How its message starts when a page is not loaded for want of an answer. */
export const serverIsSilent = 'the server did not answer';
