import { createHash } from 'node:crypto';
import { type JsonValue, toJsonString } from '@bufbuild/protobuf';
import { type AnalyticsEvent, AnalyticsEventSchema } from '@qa-agent/proto';
import { Store, stored } from '../store.ts';

export interface Received {
  event: AnalyticsEvent;
  /** Unset if only its senders can tell which attempt it belongs to. */
  runTag: string | undefined;
  senders: string[];
}

interface Place {
  project: string;
  sequence: number;
  publishedAt: Date;
}

export class EventTable extends Store {
  /** A gap that the database has not been told of yet. */
  #hasGap = false;

  async #tagOf({ runTag, senders }: Received, { project, publishedAt }: Place): Promise<string | undefined> {
    if (runTag || senders.length === 0) return runTag;
    const [row] = await this.query<{ run_tag: string }>(
      'select run_tag from sender_tags where project = $1 and sender = any($2) and since <= $3 order by since desc limit 1',
      ...[project, senders.filter((sender) => !sender.includes('\0')), publishedAt],
    );
    return row?.run_tag;
  }

  /** Stores each event once, at its first place in the stream. Events that belong to no attempt are left out. */
  async add(batch: Received[], place: Place): Promise<void> {
    for (const [index, received] of batch.entries()) {
      const runTag = await this.#tagOf(received, place);
      if (!runTag) continue;
      const { id, name } = received.event;
      const identity = createHash('sha256')
        .update(JSON.stringify(id ? [id, name] : [place, index]))
        .digest('hex');
      await this.query(
        `insert into analytics_events as stored values ($1, $2, $3, $4, $5, $6, $7)
         on conflict (project, run_tag, identity) do update set stream_sequence = $4, place_in_batch = $5
           where stored.stream_sequence > $4`,
        ...[
          place.project,
          runTag,
          identity,
          place.sequence,
          index,
          place.publishedAt,
          toJsonString(AnalyticsEventSchema, received.event),
        ],
      );
    }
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

  async removeOld(): Promise<void> {
    const before = "now() - interval '2 days'";
    await this.query(`delete from analytics_events where published_at < ${before}`);
    await this.query(`delete from sender_tags where since < ${before}`);
    await this.query(`delete from ingestion_gaps where ended_at < ${before}`);
  }
}
