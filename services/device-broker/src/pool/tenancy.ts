import type { LeaseRow } from '@qa-agent/platform/database';
import type { Lease } from '@qa-agent/replay';

interface Call {
  request: string;
  caller: AbortSignal;
  stop: AbortController;
  outcome: Promise<unknown>;
}

/** A lease while its broker holds it. */
export class Tenancy {
  readonly opened: Promise<Lease>;
  readonly row: LeaseRow;
  /** By the monotonic clock. */
  usedAt = performance.now();
  /** When the ledger last extended the lease. */
  confirmedAt = performance.now();
  /** Set once the lease has begun to end, and never cleared. */
  ending: Promise<void> | undefined;
  /** Set if the lease ended because its phone's owner wanted it. */
  takenBack: Error | undefined;
  /** The device failed while it was lent. */
  isSuspect = false;
  readonly #calls = new Set<Call>();

  constructor(row: LeaseRow, opened: Promise<Lease>) {
    this.row = row;
    this.opened = opened;
  }

  /**
   * A call outlives its caller, since an action that is cut short has an unknown outcome. If a worker died, the
   * retry joins the call. If the test was cancelled, its next call stops this one.
   */
  async call<Result>(
    request: string,
    caller: AbortSignal,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const same = [...this.#calls].find((call) => call.request === request && !call.stop.signal.aborted);
    if (same) {
      same.caller = caller;
      return same.outcome as Promise<Result>;
    }
    const abandoned = [...this.#calls].filter((call) => call.caller.aborted);
    for (const call of abandoned) call.stop.abort();
    const stop = new AbortController();
    const outcome = Promise.allSettled(abandoned.map((call) => call.outcome)).then(() => work(stop.signal));
    const call = { request, caller, stop, outcome };
    this.#calls.add(call);
    try {
      return await outcome;
    } finally {
      this.#calls.delete(call);
    }
  }

  stopCalls(reason: Error): void {
    for (const call of this.#calls) call.stop.abort(reason);
  }
}
