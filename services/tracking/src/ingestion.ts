// Moves analytics events from JetStream to PostgreSQL. A message is acknowledged only once it is stored.

import { setTimeout as sleep } from 'node:timers/promises';
import type { EventStore } from '@qa-agent/bugs/tracking';
import type { EventTable, Received } from '@qa-agent/platform/database';
import { type Messaging, streams, subjects } from '@qa-agent/platform/nats';
import { count, measure } from '@qa-agent/platform/telemetry';
import { AckPolicy, headers, type JsMsg, nanos } from 'nats';
import { readMessage } from './read-message.ts';

export const runTagHeader = 'Qa-Run';
const stream = streams.analytics.name;
const consumerName = 'ingestion';
const catchUpMs = 15_000;
const mostEvents = 5000;

export class Ingestion {
  readonly #messaging: Messaging;
  readonly #table: EventTable;

  constructor(messaging: Messaging, table: EventTable) {
    this.#messaging = messaging;
    this.#table = table;
  }

  /** All replicas share one durable consumer. */
  async prepare(): Promise<void> {
    await this.#messaging.manager.consumers.add(stream, {
      durable_name: consumerName,
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(10_000),
    });
  }

  /** Takes what arrives within a second or so. What is not acknowledged comes again. */
  async pull(): Promise<void> {
    try {
      const consumer = await this.#messaging.jetStream.consumers.get(stream, consumerName);
      for await (const message of await consumer.fetch({ max_messages: 200, expires: 1000 })) {
        await this.#ingest(message);
        message.ack();
      }
    } catch (error) {
      await sleep(1000);
      throw error;
    }
  }

  async #ingest(message: JsMsg): Promise<void> {
    const project = message.subject.slice(message.subject.lastIndexOf('.') + 1);
    const publishedAt = new Date(message.info.timestampNanos / 1e6);
    let batch: Received[];
    try {
      batch = readMessage(message.string(), message.headers?.get(runTagHeader));
    } catch (error) {
      const why = headers();
      why.set('Qa-Reason', error instanceof SyntaxError ? 'it is not JSON' : (error as Error).message);
      // Cut, so that a message at the size limit still fits with the header.
      const options = { id: `${publishedAt.getTime()}/${message.seq}`, headers: why };
      await this.#messaging.publish(subjects.rejected(project), message.data.subarray(0, 65_536), options);
      count('analytics.messages', { outcome: 'rejected' });
      return;
    }
    await this.#table.add(batch, { project, sequence: message.seq, publishedAt });
    count('analytics.messages', { outcome: 'stored' });
    measure('analytics.lag', Math.max(0, Date.now() - publishedAt.getTime()));
  }

  async #catchUp(signal: AbortSignal): Promise<boolean> {
    const { streams, consumers } = this.#messaging.manager;
    const last = (await streams.info(stream)).state.last_seq;
    for (const endAtMs = Date.now() + catchUpMs; Date.now() < endAtMs; await sleep(100, undefined, { signal })) {
      const { ack_floor, num_pending, num_ack_pending } = await consumers.info(stream, consumerName);
      if (ack_floor.stream_seq >= last || num_pending + num_ack_pending === 0) return true;
    }
    return false;
  }

  storeOf(project: string): EventStore {
    return {
      read: async (runTag, signal) => {
        const hasAll = await this.#catchUp(signal).catch(() => false);
        const events = await this.#table.list(project, runTag, mostEvents);
        return {
          events,
          caughtUp: hasAll && events.length < mostEvents && !(await this.#table.hadGap(project, runTag)),
        };
      },
    };
  }
}
