import { create } from '@bufbuild/protobuf';
import {
  type Bug,
  type BugRecord,
  BugRecordSchema,
  type BugReporterService,
  OutboxEntrySchema,
  Reproduction,
  type Sighting,
} from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { type BugStore, recordVersion } from '@qa-agent/storage/records';
import { blankCredentials } from '@qa-agent/text/secrets';
import { dayMs } from '@qa-agent/text/time';
import type { Tracker } from '../trackers/index.ts';
import { isOnlyAnotherLocale, withLocales } from './locales.ts';
import { deliverBug } from './outbox.ts';
import { writeBug } from './write-bug.ts';

export interface BugReporterOptions {
  bugs: BugStore;
  artifacts: ArtifactStore;
  trackers: Tracker[];
  /** Where evidence is copied for the trackers to read, if `artifacts` does not outlast the run. */
  archive?: ArtifactStore;
  now?: () => number;
  /** Whether a bug that no tracker has yet may be filed now. One that may not stays in its outbox. */
  admit?: (bugId: string) => Promise<boolean>;
}

const mostSightings = 50;
const recurrenceWindowMs = 30 * dayMs;
const longestAskMs = 20_000;

/** When the bug was last closed, as `Tracker.closedAtMs` has it. A tracker that cannot say may have closed it. */
async function closingOf({ bug }: BugRecord, trackers: Tracker[], signal: AbortSignal): Promise<number | undefined> {
  const limited = AbortSignal.any([signal, AbortSignal.timeout(longestAskMs)]);
  const answers = await Promise.all(
    trackers.map((tracker) => {
      const filing = bug?.filings.find((one) => one.tracker === tracker.name && one.reference);
      return filing && tracker.closedAtMs?.(filing, limited).catch(() => 0);
    }),
  );
  signal.throwIfAborted();
  const times = answers.filter((time) => time !== undefined);
  return times.length > 0 ? Math.max(...times) : undefined;
}

/** What was seen before a bug was closed says nothing of whether it is back. */
function confirms(record: BugRecord | undefined, bug: Bug, sighting: Sighting, closedAtMs?: number): boolean {
  if (bug.reproduction === Reproduction.REPRODUCED || (record?.confirmed && closedAtMs === undefined)) return true;
  const sinceMs = Math.max(closedAtMs ?? 0, sighting.atMs - recurrenceWindowMs);
  // One hiccup can hit several tests of a run, so only another run is a recurrence.
  return record?.sightings.some(({ runId, atMs }) => runId !== sighting.runId && atMs > sinceMs) ?? false;
}

/** A test file may spell out a credential, and a bug leaves the project. */
function blankCredentialsIn(bug: Bug, sighting: Sighting): void {
  for (const field of ['title', 'expected', 'observed', 'testFile'] as const) bug[field] = blankCredentials(bug[field]);
  bug.steps = bug.steps.map(blankCredentials);
  for (const attachment of bug.attachments) attachment.caption = blankCredentials(attachment.caption);
  sighting.url = blankCredentials(sighting.url);
}

function withSighting(
  current: BugRecord | undefined,
  bug: Bug,
  sighting: Sighting,
  isConfirmed: boolean,
  trackers: Tracker[],
): BugRecord {
  const record = current ?? create(BugRecordSchema, { version: recordVersion });
  if (record.sightings.some(({ attemptId }) => attemptId === sighting.attemptId)) return record;
  const isNews = isConfirmed && !isOnlyAnotherLocale(record, bug, sighting);
  record.confirmed ||= isConfirmed;
  record.sightings = [...record.sightings, sighting].slice(-mostSightings);
  record.bug = {
    ...withLocales(bug, record.bug),
    sightings: (record.bug?.sightings ?? 0) + 1,
    filings: record.bug?.filings ?? [],
  };
  for (const { name, owners } of isNews ? trackers : []) {
    if (owners.length > 0 && !owners.includes(sighting.owner)) continue;
    const entry = record.outbox.find(({ tracker }) => tracker === name);
    if (!entry) record.outbox.push(create(OutboxEntrySchema, { tracker: name, sightings: [sighting] }));
    else entry.sightings.splice(mostSightings - 1, 1, sighting);
  }
  return record;
}

export function createBugReporter(options: BugReporterOptions): Service<typeof BugReporterService> {
  const { bugs, artifacts, trackers, archive, admit, now = Date.now } = options;
  return {
    async report(request, { signal }): Promise<{ bug: Bug | undefined; confirmed: boolean }> {
      const { bug, sighting } = await writeBug(request, artifacts, now());
      blankCredentialsIn(bug, sighting);
      for (const { key } of archive ? bug.attachments : [])
        await archive?.put(await artifacts.get(key), key.slice(key.indexOf('.') + 1));
      const known = bug.reproduction === Reproduction.REPRODUCED ? undefined : await bugs.get(bug.id);
      const closedAtMs = known?.confirmed ? await closingOf(known, trackers, signal) : undefined;
      let confirmed = false;
      await bugs.update(bug.id, (current) => {
        confirmed = confirms(current, bug, sighting, closedAtMs);
        return withSighting(current, bug, sighting, confirmed, trackers);
      });
      const record = await deliverBug({ bugs, trackers, now, admit }, bug.id, signal);
      const { sightings = 1, regression = false, filings = [] } = record?.bug ?? {};
      return { bug: { ...withLocales(bug, record?.bug), sightings, regression, filings }, confirmed };
    },

    async notify({ notice }, { signal }): Promise<object> {
      const isConcerned = ({ owners }: Tracker): boolean =>
        owners.length === 0 || owners.some((owner) => notice?.owners.includes(owner));
      const told = await Promise.allSettled(
        trackers.filter(isConcerned).map((tracker) => notice && tracker.notify?.(notice, signal)),
      );
      const failure = told.find((outcome) => outcome.status === 'rejected');
      if (failure) throw failure.reason;
      return {};
    },

    async deliver(_, { signal }): Promise<{ waiting: string[] }> {
      const waiting: string[] = [];
      for (const id of await bugs.undelivered()) {
        try {
          const { bug, outbox = [] } = (await deliverBug({ bugs, trackers, now, admit }, id, signal)) ?? {};
          for (const { tracker, problem } of bug?.filings ?? []) {
            const isWaiting = outbox.some((entry) => entry.tracker === tracker);
            if (isWaiting && trackers.some(({ name }) => name === tracker))
              waiting.push(`bug ${id} is waiting for ${tracker}: ${problem || 'it is being sent'}`);
          }
        } catch (error) {
          signal.throwIfAborted();
          waiting.push(`bug ${id}: ${(error as Error).message}`);
        }
      }
      return { waiting };
    },
  };
}
