// Holds Reserve calls until their turn comes. PostgreSQL tells every broker of a grant as it is made.
import { type Ledger, listenForGrants } from '@qa-agent/platform/database';
import type { ReserveRequest } from '@qa-agent/proto';
import { wantedBy } from './labels.ts';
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
    await listenForGrants(connectionString, this.#closing.signal, (...grant) => this.#hear(...grant));
  }

  /** Those who wait ask again, and keep their places, at another broker. */
  close(): void {
    this.#closing.abort();
    for (const place of this.#waiting) place.answer();
  }
}
