import type { Screen, ScreenRef } from '@qa-agent/proto';

export interface Capture {
  /** Newer than the one passed in, if the page moved meanwhile. */
  screen: Screen;
  ref: ScreenRef;
}
