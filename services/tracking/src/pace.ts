// Storing a flood at full speed takes the processor, and the database, from other projects' tests.
export const messagesInOnePull = 200;
const restMs = 200;
/** Under the alert's 10 s, and little enough for a check of events to catch up in time. */
const mostLagMs = 8000;

interface Pull {
  messages: number;
  /** The age of its last message. */
  lagMs: number;
  /** Whether a test of the project is waiting for its events. */
  isAwaited: boolean;
}

/** How long a project's reader rests before its next pull. */
export const restMsAfter = ({ messages, lagMs, isAwaited }: Pull): number =>
  messages === messagesInOnePull && lagMs < mostLagMs && !isAwaited ? restMs : 0;
