import { log } from '@qa-agent/platform/telemetry';

/** Work of one name goes one at a time, and never waits for work of another. */
export class Lines {
  readonly #busy = new Map<string, Promise<void>>();

  /** Does nothing if the line is busy, so whoever has work must come again. */
  start(line: string, work: () => Promise<unknown>): void {
    if (this.#busy.has(line)) return;
    const ending = work()
      .catch((error: unknown) => log.warn({ line, error }, 'a line of work will go on later'))
      .then(() => void this.#busy.delete(line));
    this.#busy.set(line, ending);
  }

  async idle(): Promise<void> {
    await Promise.all(this.#busy.values());
  }
}
