import { setTimeout as sleep } from 'node:timers/promises';

export const defaultTimeoutMs = 5000;

/** Paces a loop: quick at first, when the wait is likely short, then easier on the processor. */
export class Poll {
  readonly #signal: AbortSignal;
  #startedAtMs = Date.now();

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  get elapsedMs(): number {
    return Date.now() - this.#startedAtMs;
  }

  restart(): void {
    this.#startedAtMs = Date.now();
  }

  pause(ms: number = Math.min(10 + this.elapsedMs / 8, 150)): Promise<void> {
    return sleep(ms, undefined, { signal: this.#signal });
  }
}
