import type { Host, Progress } from '@qa-agent/agent';
import { type Backends, createActivities } from '@qa-agent/agent/activities';

/** Runs one test's activities directly. */
export function createLocalHost(
  backends: Backends,
  interruption: AbortSignal,
  report: (progress: Progress) => void,
): Host {
  const never = new AbortController().signal;
  let signal = interruption;
  return {
    activities: createActivities(backends, () => ({ signal })),
    now: Date.now,
    report,
    isCancellation: () => signal.aborted,
    async uninterrupted<Result>(work: () => Promise<Result>): Promise<Result> {
      const outer = signal;
      signal = never;
      try {
        return await work();
      } finally {
        signal = outer;
      }
    },
  };
}
