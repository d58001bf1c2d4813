import type { ConsoleLine, Delivery } from '../device/index.ts';

/** What has been logged since it was last asked for. */
export interface Logged {
  lines: ConsoleLine[];
  crashes: string[];
}

/** Where Android and iOS differ. */
export interface Platform {
  launch(launchArguments: Record<string, string>): Promise<string | undefined>;
  /** Answers why not, if the link was not opened. */
  openLink(url: string): Promise<string | undefined>;
  terminate(): Promise<void>;
  clearData(): Promise<void>;
  /** Puts the target's build over the one that is there, and keeps its data. Answers why not. */
  install(): Promise<string | undefined>;
  reinstall(): Promise<void>;
  isRunning(): Promise<boolean>;
  /** Answers false for a key that the platform lacks. */
  press(key: string): Promise<boolean>;
  readLogs(): Promise<Logged>;
  readonly recording: object;
}

export const delivered: Delivery = { outcome: 'delivered' };
export const stale: Delivery = { outcome: 'stale' };
export const refused = (why: string): Delivery => ({ outcome: 'refused', why });
