import type { JsonValue } from '@bufbuild/protobuf';
import { type AnalyticsEvent, AnalyticsEventSchema, toStoredJson } from '@qa-agent/proto';
import { hashOfJson } from '@qa-agent/text/digest';
import { Store, stored } from '../store.ts';

export interface Received {
  event: AnalyticsEvent;
  /** Unset if only its senders can tell which attempt it belongs to. */
  runTag: string | undefined;
  senders: string[];
}

/** One message of the stream. */
export interface Delivery {
  sequence: number;
  publishedAt: Date;
  batch: Received[];
}

interface SenderTag {
  sender: string;
  runTag: string;
  since: Date;
}

export class EventTable extends Store {
  /** A gap that the database has not been told of yet. */
  #hasGap = false;

  /** By sender, the latest first. */
  async #tagsOf(project: string, all: Received[]): Promise<Map<string, SenderTag[]>> {
    const senders = new Set(all.flatMap(({ runTag, senders }) => (runTag ? [] : senders)));
    const tags = new Map<string, SenderTag[]>();
    if (senders.size === 0) return tags;
    const rows = await this.query<SenderTag>(
      'select sender, run_tag as "runTag", since from sender_tags where project = $1 and sender = any($2) order by since desc',
      ...[project, [...senders].filter((sender) => !sender.includes('\0'))],
    );
    for (const row of rows) (tags.get(row.sender) ?? tags.set(row.sender, []).get(row.sender))?.push(row);
    return tags;
  }

  /** Stores each event once, at its first place in the stream. Events that belong to no attempt are left out. */
  async add(project: string, deliveries: Delivery[]): Promise<void> {
    const tags = await this.#tagsOf(
      project,
      deliveries.flatMap(({ batch }) => batch),
    );
    const tagAt = (at: Date, senders: string[]): string | undefined =>
      senders
        .flatMap((sender) => tags.get(sender)?.find(({ since }) => since <= at) ?? [])
        .sort((a, b) => b.since.getTime() - a.since.getTime())[0]?.runTag;
    const rows = deliveries.flatMap(({ sequence, publishedAt, batch }) =>
      batch.flatMap(({ event, senders, runTag = tagAt(publishedAt, senders) }, index) => {
        if (!runTag) return [];
        const identity = hashOfJson(event.id ? [event.id, event.name] : [{ project, sequence, publishedAt }, index]);
        const json = toStoredJson(AnalyticsEventSchema, event);
        return [[runTag.replaceAll('\0', '\uFFFD'), identity, sequence, index, publishedAt, json]];
      }),
    );
    if (rows.length === 0) return;
    await this.query(
      `insert into analytics_events as stored
       select distinct on (run_tag, identity) $1, * from unnest(
         $2::text[], $3::text[], $4::bigint[], $5::integer[], $6::timestamptz[], $7::json[]
       ) as given (run_tag, identity, sequence, place) order by run_tag, identity, sequence, place
       on conflict (project, run_tag, identity)
         do update set stream_sequence = excluded.stream_sequence, place_in_batch = excluded.place_in_batch
         where stored.stream_sequence > excluded.stream_sequence`,
      project,
      ...[0, 1, 2, 3, 4, 5].map((column) => rows.map((row) => row[column])),
    );
  }

  async list(project: string, runTag: string, limit: number): Promise<AnalyticsEvent[]> {
    const rows = await this.query<{ event: JsonValue }>(
      'select event from analytics_events where project = $1 and run_tag = $2 order by stream_sequence, place_in_batch limit $3',
      ...[project, runTag, limit],
    );
    return rows.map(({ event }) => stored(AnalyticsEventSchema, event));
  }

  /** Until now, an app may have been unable to hand in its events. */
  noteGap(): void {
    this.#hasGap = true;
  }

  async saveGap(): Promise<void> {
    if (!this.#hasGap) return;
    await this.query('insert into ingestion_gaps values (now())');
    this.#hasGap = false;
  }

  async hadGap(project: string, runTag: string): Promise<boolean> {
    await this.saveGap();
    const began = 'select min(since) from sender_tags where project = $1 and run_tag = $2';
    return (
      (await this.query(`select 1 from ingestion_gaps where ended_at > (${began}) limit 1`, project, runTag)).length > 0
    );
  }
}
