import type { Progress } from '@qa-agent/agent';
import type { Runs } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import type { RunEvent } from '@qa-agent/proto';
import { type TestTicket, testIdOf } from '../contract.ts';

function eventOf(progress: Progress): RunEvent['what'] | undefined {
  if (progress.kind === 'step-ended') return { case: 'stepEnded', value: progress.step };
  if (progress.kind !== 'acted') return undefined;
  return { case: 'acted', value: { ...progress.step, actions: [progress.action] } };
}

/** Writes each test's progress in order, outside its history, and never makes a workflow wait. */
export class ProgressWriter {
  readonly #runs: Runs;
  readonly #lastWrites = new Map<string, Promise<void>>();

  constructor(runs: Runs) {
    this.#runs = runs;
  }

  write(ticket: TestTicket, progress: Progress): void {
    const [id, what] = [testIdOf(ticket), eventOf(progress)];
    if (!what) return;
    const write = this.written(ticket)
      .then(() => this.#runs.addEvent(ticket.runId, { position: ticket.position, what }))
      .catch((error: unknown) => log.warn({ error }, 'progress was not recorded'))
      .finally(() => this.#lastWrites.get(id) === write && this.#lastWrites.delete(id));
    this.#lastWrites.set(id, write);
  }

  written(ticket: TestTicket): Promise<void> {
    return this.#lastWrites.get(testIdOf(ticket)) ?? Promise.resolve();
  }
}
