import type { Screen, Target } from '@qa-agent/proto';
import type { Delivery, Gesture } from './gesture.ts';
import type { DeviceLogs } from './logs.ts';

/** Looks and acts, and nothing more: finding, waiting and judging live above it. Any method may throw DeviceLost. */
export interface Device {
  observe(): Promise<Screen>;
  /** A JPEG of the viewport. */
  screenshot(): Promise<Uint8Array>;
  act(gesture: Gesture): Promise<Delivery>;
  readonly logs: DeviceLogs;
  close(): Promise<void>;
}

export interface DeviceProvider {
  /** A device in a fresh state, which shares nothing with any other. */
  open(target: Target): Promise<Device>;
  close(): Promise<void>;
}

/** The device is gone or does not answer. This is never the app's fault. */
export class DeviceLost extends Error {
  override name = 'DeviceLost';
}
