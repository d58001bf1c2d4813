import type { AnalyticsEvent, TrackingService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import { findChanges } from './find-changes.ts';
import { findMismatch } from './find-mismatch.ts';

/** The events that apps have published to NATS. */
export interface EventStore {
  /**
   * One attempt's events, in the order of the stream and each once. `caughtUp` is true only if every message that the
   * stream held when the call began has been stored.
   */
  read(
    runTag: string,
    signal: AbortSignal,
    patienceMs?: number,
  ): Promise<{ events: AnalyticsEvent[]; caughtUp: boolean }>;
}

/** With no store, only the events in a browser's traffic can be checked. */
export function createTracking({ events: store }: { events?: EventStore }): Service<typeof TrackingService> {
  return {
    async listEvents({ runTag, patienceMs }, { signal }): Promise<{ events?: AnalyticsEvent[]; incomplete: string }> {
      if (!store) return { incomplete: 'events from NATS are read only on a cluster; run the test with --server' };
      const { events, caughtUp } = await store.read(runTag, signal, patienceMs);
      return { events, incomplete: caughtUp ? '' : 'the ingestion of events from NATS has not caught up' };
    },
    checkEvents: async ({ check, events }) => ({ mismatch: findMismatch(check?.events ?? [], events) }),
    findChanges: async ({ history, events }) => findChanges(history, events),
  };
}
