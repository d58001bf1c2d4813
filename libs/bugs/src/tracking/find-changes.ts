// Compares a passing run's events with those of the passing runs before it.
import { create } from '@bufbuild/protobuf';
import {
  type AnalyticsEvent,
  type EventHistory,
  EventHistorySchema,
  type EventTally,
  type RunTally,
  RunTallySchema,
  type TrackingChange,
  TrackingChangeSchema,
} from '@qa-agent/proto';
import { timesInWords } from './find-mismatch.ts';

const fewestRuns = 2;
const mostRuns = 10;
const mostNames = 200;
// After this many runs, a change is taken as meant.
const timesReported = 3;

function tally(events: AnalyticsEvent[]): RunTally {
  const names = [...new Set(events.map(({ name }) => name))].sort().slice(0, mostNames);
  return create(RunTallySchema, {
    events: names.map((name) => {
      const own = events.filter((event) => event.name === name);
      return { name, count: own.length, shape: [...new Set(own.flatMap(({ shape }) => shape))].sort() };
    }),
  });
}

function changeIn(usual: EventTally, earlier: EventTally[], now: EventTally | undefined): TrackingChange | undefined {
  const change = (kind: string, before: string, after: string): TrackingChange =>
    create(TrackingChangeSchema, { event: usual.name, kind, before, now: after });
  const sent = (count: number): string => `sent ${timesInWords(count)}`;
  if (!now) return change('missing', sent(usual.count), 'not sent');
  if (earlier.every(({ count }) => count === usual.count) && now.count !== usual.count)
    return change(now.count > usual.count ? 'doubled' : 'missing', sent(usual.count), sent(now.count));
  const [before, after] = [usual.shape.join(', '), now.shape.join(', ')];
  if (before === after || earlier.some(({ shape }) => shape.join(', ') !== before)) return undefined;
  return change('reshaped', `{ ${before} }`, `{ ${after} }`);
}

export function findChanges(
  history: EventHistory | undefined,
  events: AnalyticsEvent[],
): { changes: TrackingChange[]; history: EventHistory } {
  const { runs = [], changedRuns = 0 } = history ?? {};
  const now = tally(events);
  const changes = (runs.length < fewestRuns ? [] : (runs[0]?.events ?? [])).flatMap((usual) => {
    const namesakeIn = (run: RunTally): EventTally | undefined => run.events.find(({ name }) => name === usual.name);
    const earlier = runs.flatMap((run) => namesakeIn(run) ?? []);
    return (earlier.length === runs.length && changeIn(usual, earlier, namesakeIn(now))) || [];
  });
  const next =
    changes.length > 0 && changedRuns + 1 < timesReported
      ? { runs, changedRuns: changedRuns + 1 }
      : { runs: [...runs, now].slice(-mostRuns) };
  return { changes, history: create(EventHistorySchema, next) };
}
