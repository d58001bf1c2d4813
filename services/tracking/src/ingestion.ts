// Moves analytics events from JetStream to PostgreSQL. A message is acknowledged only once it is stored.
// Each project has a consumer of its own, so that one's flood is no other's queue.

import { setTimeout as sleep } from 'node:timers/promises';
import type { EventStore } from '@qa-agent/bugs/tracking';
import type { Delivery, EventTable } from '@qa-agent/platform/database';
import { type Messaging, streams, subjects } from '@qa-agent/platform/nats';
import { repeat } from '@qa-agent/platform/service';
import { add, count, measure } from '@qa-agent/platform/telemetry';
import { sha256 } from '@qa-agent/text/digest';
import { AckPolicy, headers, type JsMsg, nanos } from 'nats';
import { readMessage } from './read-message.ts';

export const runTagHeader = 'Qa-Run';
const stream = streams.analytics.name;
const catchUpMs = 15_000;
const mostEvents = 5000;
const mostInOneWrite = 500;
const idleConsumerMs = 2 * 86_400_000;

const projectIn = (subject: string): string => subject.slice(subject.lastIndexOf('.') + 1);
// A subject may hold what a consumer's name may not.
const consumerOf = (project: string): string =>
  `ingestion-${/^[a-z\d-]{1,100}$/.test(project) ? project : `_${sha256(project)}`}`;

export class Ingestion {
  readonly #messaging: Messaging;
  readonly #table: EventTable;
  /** What stops the reading of each project. */
  readonly #readers = new Map<string, () => Promise<void>>();

  constructor(messaging: Messaging, table: EventTable) {
    this.#messaging = messaging;
    this.#table = table;
  }

  /** Reads the projects that have events in the stream, and no others. */
  async follow(): Promise<void> {
    const { state } = await this.#messaging.manager.streams.info(stream, { subjects_filter: '>' });
    const projects = new Set(Object.keys(state.subjects ?? {}).map(projectIn));
    for (const project of projects) {
      if (this.#readers.has(project)) continue;
      this.#readers.set(
        project,
        repeat('ingest events', 0, () => this.#pull(project)),
      );
    }
    await this.stop([...this.#readers.keys()].filter((project) => !projects.has(project)));
  }

  async stop(projects: string[] = [...this.#readers.keys()]): Promise<void> {
    await Promise.all(projects.map((project) => this.#readers.get(project)?.()));
    for (const project of projects) this.#readers.delete(project);
  }

  /** All replicas share it. */
  #addConsumer(project: string): Promise<unknown> {
    return this.#messaging.manager.consumers.add(stream, {
      durable_name: consumerOf(project),
      filter_subject: subjects.analytics(project),
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(10_000),
      inactive_threshold: nanos(idleConsumerMs),
    });
  }

  /** Takes what arrives within a second or so. What is not acknowledged comes again. */
  async #pull(project: string): Promise<void> {
    const get = (): ReturnType<Messaging['jetStream']['consumers']['get']> =>
      this.#messaging.jetStream.consumers.get(stream, consumerOf(project));
    let [messages, deliveries, events]: [JsMsg[], Delivery[], number] = [[], [], 0];
    const store = async (): Promise<void> => {
      await this.#table.add(project, deliveries);
      for (const message of messages) message.ack();
      add('analytics.messages', deliveries.length, { outcome: 'stored' });
      for (const { publishedAt } of deliveries) measure('analytics.lag', Math.max(0, Date.now() - +publishedAt));
      [messages, deliveries, events] = [[], [], 0];
    };
    try {
      const consumer = await get().catch(() => this.#addConsumer(project).then(get));
      for await (const message of await consumer.fetch({ max_messages: 200, expires: 1000 })) {
        const delivery = await this.#read(project, message);
        messages.push(message);
        if (delivery) deliveries.push(delivery);
        events += delivery?.batch.length ?? 0;
        if (message.info.pending === 0 || events >= mostInOneWrite) await store();
      }
      if (messages.length > 0) await store();
    } catch (error) {
      await sleep(1000);
      throw error;
    }
  }

  /** A message that holds no event is set aside. */
  async #read(project: string, message: JsMsg): Promise<Delivery | undefined> {
    const publishedAt = new Date(message.info.timestampNanos / 1e6);
    try {
      const batch = readMessage(message.string(), message.headers?.get(runTagHeader));
      return { sequence: message.seq, publishedAt, batch };
    } catch (error) {
      const why = headers();
      why.set('Qa-Reason', error instanceof SyntaxError ? 'it is not JSON' : (error as Error).message);
      // Cut, so that a message at the size limit still fits with the header.
      const options = { id: `${publishedAt.getTime()}/${message.seq}`, headers: why };
      await this.#messaging.publish(subjects.rejected(project), message.data.subarray(0, 65_536), options);
      count('analytics.messages', { outcome: 'rejected' });
      return undefined;
    }
  }

  async #catchUp(project: string, signal: AbortSignal, patienceMs: number): Promise<boolean> {
    const { streams, consumers } = this.#messaging.manager;
    const info = (): ReturnType<typeof consumers.info> => consumers.info(stream, consumerOf(project));
    const last = (await streams.info(stream)).state.last_seq;
    for (
      const endAtMs = Date.now() + Math.min(patienceMs, catchUpMs);
      Date.now() < endAtMs;
      await sleep(100, undefined, { signal })
    ) {
      const { ack_floor, num_pending, num_ack_pending } = await info().catch(() =>
        this.#addConsumer(project).then(info),
      );
      if (ack_floor.stream_seq >= last || num_pending + num_ack_pending === 0) return true;
    }
    return false;
  }

  storeOf(project: string): EventStore {
    return {
      read: async (runTag, signal, patienceMs = catchUpMs) => {
        const hasAll = await this.#catchUp(project, signal, patienceMs).catch(() => false);
        const events = await this.#table.list(project, runTag, mostEvents);
        return {
          events,
          caughtUp: hasAll && events.length < mostEvents && !(await this.#table.hadGap(project, runTag)),
        };
      },
    };
  }
}
