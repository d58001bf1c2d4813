// Brings each tracker up to date with a bug. What is about to be sent is written down first, so that a crash or a
// lost reply leads to a look at the tracker, and never to a second copy.
import { create } from '@bufbuild/protobuf';
import { type BugRecord, type Filing, FilingSchema, type OutboxEntry } from '@qa-agent/proto';
import type { BugStore } from '@qa-agent/storage/records';
import { type Filed, type News, type Tracker, TrackerError } from '../trackers/index.ts';

export interface Outbox {
  bugs: BugStore;
  trackers: Tracker[];
  now(): number;
  admit?(bugId: string): Promise<boolean>;
}

interface Claim {
  news: News;
  filed: Filed | undefined;
  /** An earlier try may have arrived. */
  wasInDoubt: boolean;
}

const longestTryMs = 120_000;
const claimMs = 300_000;
const longestBackOffMs = 600_000;
const overCap = "the project's cap on bugs filed in an hour is reached; it is filed when there is room";
const lostReply = 'its reply was lost, so the message may not have arrived; it is not sent twice';

function filingOf({ bug }: BugRecord, tracker: string): Filing {
  const filing = bug?.filings.find((one) => one.tracker === tracker) ?? create(FilingSchema, { tracker });
  if (!bug?.filings.includes(filing)) bug?.filings.push(filing);
  return filing;
}

async function deliverOnce(outbox: Outbox, id: string, tracker: Tracker, signal: AbortSignal): Promise<boolean> {
  const edit = (change: (entry: OutboxEntry, filing: Filing, record: BugRecord) => void): Promise<BugRecord> =>
    outbox.bugs.update(id, (record) => {
      if (!record) throw new Error(`the record of bug ${id} is gone`);
      const entry = record.outbox.find((one) => one.tracker === tracker.name);
      if (entry) change(entry, filingOf(record, tracker.name), record);
      return record;
    });

  let claim: Claim | undefined;
  await edit((entry, filing, { bug }) => {
    claim = undefined;
    if (!bug || entry.notBeforeMs > outbox.now()) return;
    const size = entry.inDoubt || (filing.reference ? entry.sightings.length : 1);
    const news = { bug, sightings: entry.sightings.slice(0, size), regression: entry.regression };
    claim = { news, filed: filing.reference ? filing : undefined, wasInDoubt: entry.inDoubt > 0 };
    Object.assign(entry, { inDoubt: size, attempts: entry.attempts + 1, notBeforeMs: outbox.now() + claimMs });
  });
  if (!claim) return false;

  const { news, wasInDoubt } = claim;
  const limited = AbortSignal.any([signal, AbortSignal.timeout(longestTryMs)]);
  const mayBeTwice = wasInDoubt && !tracker.find;
  let { filed } = claim;
  let regression = false;
  try {
    if (mayBeTwice) {
      filed ??= { reference: 'unconfirmed', url: '' };
    } else {
      if (!filed) {
        const found = (await tracker.find?.(news.bug, limited)) ?? (await tracker.create(news, limited));
        filed = found;
        await edit((_, filing) => Object.assign(filing, found));
      }
      // After `create` too, since it adds nothing twice and may have evidence left to attach.
      if (claim.filed || tracker.find) ({ regression } = await tracker.update(filed, news, limited));
    }
  } catch (error) {
    const { inDoubt = true, retryAfterMs = 0 } = error instanceof TrackerError ? error : {};
    await edit((entry, filing) => {
      const backOffMs = Math.min(1000 * 2 ** (entry.attempts - 1), longestBackOffMs);
      const lagMs = filed ? 0 : (tracker.lagMs ?? 0);
      entry.notBeforeMs = outbox.now() + Math.max(retryAfterMs, backOffMs, lagMs);
      // Where a tracker can be read, the same news is kept together, so that its tag is found again.
      if (!inDoubt && !tracker.find) entry.inDoubt = 0;
      filing.problem = (error as Error).message.slice(0, 300);
    });
    return false;
  }

  await edit((entry, filing, record) => {
    Object.assign(filing, { reference: filed?.reference, url: filed?.url, problem: mayBeTwice ? lostReply : '' });
    Object.assign(entry, { inDoubt: 0, attempts: 0, notBeforeMs: 0, regression: false });
    entry.sightings = entry.sightings.slice(news.sightings.length);
    if (regression && record.bug) record.bug.regression = true;
    for (const other of record.outbox) other.regression ||= regression && other !== entry;
    record.outbox = record.outbox.filter(({ sightings }) => sightings.length > 0);
  });
  return true;
}

/** Answers with the record if the cap keeps the bug back. */
async function holdBack({ bugs, admit }: Outbox, id: string): Promise<BugRecord | undefined> {
  const record = admit && (await bugs.get(id));
  if (!record?.outbox.length || record.bug?.filings.some(({ reference }) => reference) || (await admit?.(id)))
    return undefined;
  if (record.outbox.every(({ tracker }) => filingOf(record, tracker).problem === overCap)) return record;
  return bugs.update(id, (current = record) => {
    for (const { tracker } of current.outbox) filingOf(current, tracker).problem = overCap;
    return current;
  });
}

/** Answers with the record as it then stands. A tracker that fails is left for later, and holds up no other. */
export async function deliverBug(outbox: Outbox, id: string, signal: AbortSignal): Promise<BugRecord | undefined> {
  const held = await holdBack(outbox, id);
  if (held) return held;
  const isDue = async ({ name }: Tracker): Promise<boolean | undefined> =>
    (await outbox.bugs.get(id))?.outbox.some((entry) => entry.tracker === name && entry.notBeforeMs <= outbox.now());
  for (const tracker of outbox.trackers) {
    let isGoing = true;
    while (isGoing && !signal.aborted && (await isDue(tracker)))
      isGoing = await deliverOnce(outbox, id, tracker, signal);
  }
  return outbox.bugs.get(id);
}
