// Holds Reserve calls until their turn comes. PostgreSQL tells every broker of a grant as it is made.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '@qa-agent/platform/telemetry';
import type { ReserveRequest } from '@qa-agent/proto';
import pg from 'pg';
import { grantChannel } from './grants.ts';
import { wantedBy } from './labels.ts';
import type { Ledger } from './ledger.ts';
import { needsOf } from './needs.ts';

const longestWaitMs = 25_000;

export class WaitingRoom {
  readonly #ledger: Ledger;
  readonly #waiting = new Set<{ attemptId: string; answer(leaseId?: string): void }>();
  readonly #closing = new AbortController();

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  async reserve(request: ReserveRequest, signal: AbortSignal): Promise<string | undefined> {
    const { attemptId, target, waitMs } = request;
    if (!target) throw new Error('a lease needs a target');
    const place = { attemptId, answer: (_?: string): void => undefined };
    const turn = new Promise<string | undefined>((resolve) => {
      place.answer = resolve;
    });
    const giveUp = (): void => place.answer();
    const timer = setTimeout(giveUp, this.#closing.signal.aborted ? 0 : Math.min(waitMs, longestWaitMs));
    signal.addEventListener('abort', giveUp);
    // Before asking, or a grant that came just after the answer would be missed.
    this.#waiting.add(place);
    try {
      return (await this.#ledger.reserve(request, wantedBy(target), needsOf(target))) ?? (await turn);
    } finally {
      this.#waiting.delete(place);
      clearTimeout(timer);
    }
  }

  #hear(attemptId: string, leaseId: string): void {
    for (const place of this.#waiting) if (place.attemptId === attemptId) place.answer(leaseId);
  }

  /** Keeps the places of those who wait here, and finds any grant that nothing has announced. */
  async lookAgain(): Promise<void> {
    if (this.#waiting.size === 0) return;
    const attempts = [...this.#waiting].map(({ attemptId }) => attemptId);
    for (const { attemptId, id } of await this.#ledger.keepWaiting(attempts)) this.#hear(attemptId, id);
  }

  /** Runs until the room is closed. While it cannot listen, `lookAgain` does its work, more slowly. */
  async listen(connectionString: string): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      const client = new pg.Client({ connectionString, keepAlive: true, connectionTimeoutMillis: 10_000 });
      client.on('error', () => undefined);
      client.on('notification', ({ payload = '[]' }) => this.#hear(...(JSON.parse(payload) as [string, string])));
      try {
        await client.connect();
        await client.query(`listen ${grantChannel}`);
        await once(client, 'end', { signal });
      } catch (error) {
        if (!signal.aborted) log.warn({ error }, 'grants cannot be heard just now');
      }
      void client.end().catch(() => undefined);
      await sleep(1000, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Those who wait ask again, and keep their places, at another broker. */
  close(): void {
    this.#closing.abort();
    for (const place of this.#waiting) place.answer();
  }
}
