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

  /** On the global timer, which a test's fake clock replaces. */
  async pause(ms: number = Math.min(10 + this.elapsedMs / 8, 150)): Promise<void> {
    for (const endsAtMs = Date.now() + Math.ceil(ms); !this.#signal.aborted && Date.now() < endsAtMs; )
      await new Promise((resolve) => setTimeout(resolve, Math.min(endsAtMs - Date.now(), 150)));
    this.#signal.throwIfAborted();
  }
}
