// A broker for one device on which someone else acts between our steps, as a Playwright spec does.
import { create } from '@bufbuild/protobuf';
import { isOpen, type Sorted } from '@qa-agent/bugs/traffic';
import { DeviceLost } from '@qa-agent/devices';
import { ActionKind, type DeviceBrokerService, EffectSchema, type Screen, type ScreenRef } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import { noticesOn } from '@qa-agent/screen';
import { capture } from './lease/evidence.ts';
import type { Lease } from './lease/lease.ts';
import { type BrokerOptions, openLease, redactingErrors } from './lease/open-lease.ts';
import { defaultTimeoutMs, Poll } from './lease/poll.ts';
import { leaseMethods } from './lease-methods.ts';
import { ageOf, firstReadMs, isPageLoad } from './wait/request-watch.ts';
import { untilStill } from './wait/waiting.ts';

/** All that the other party did between two steps, which counts as one action that has no contract. */
export interface ForeignAction {
  ordinal: number;
  /** Unset before the first step. */
  before: ScreenRef | undefined;
}

const changesData = ({ purpose, noise, call }: Sorted): boolean =>
  purpose === 'write' && !noise && call.kind !== 'socket';

export class SharedDevice {
  readonly broker: Service<typeof DeviceBrokerService>;
  #lease: Lease | undefined;
  /** As the last step left it. */
  #left: { screen: Screen; ref: ScreenRef } | undefined;

  constructor(options: BrokerOptions) {
    this.broker = {
      acquire: async (request) => {
        this.#lease = await openLease(request, options);
        Object.assign(this.#lease.requests.current, { isOpening: false, isForeign: true });
        return { leaseId: request.attemptId };
      },
      release: async () => ({}),
      ...leaseMethods((_, work) => this.#withLease(work)),
    };
  }

  async #withLease<Result>(work: (lease: Lease) => Promise<Result>): Promise<Result> {
    const lease = this.#lease;
    if (!lease) throw new DeviceLost('the device has not been lent');
    return redactingErrors(lease.redact, () => work(lease));
  }

  keepSecret(name: string, value: string): void {
    this.#lease?.keepSecret(name, value);
  }

  /** Before a step. `wasUsed` says that the page has had input, or is another, since the last step. */
  takeOver(wasUsed: boolean, signal: AbortSignal): Promise<ForeignAction | undefined> {
    return this.#withLease(async (lease) => {
      const [left, last] = [this.#left, lease.history.at(-1)];
      this.#left = undefined;
      if (left && last && !wasUsed && !lease.requests.sorted().some(changesData)) {
        // The step follows our own last action, as it would in a test file.
        lease.requests.unmark();
        last.isSettled = false;
        return undefined;
      }
      lease.beginAction({
        kind: ActionKind.OPEN,
        control: '',
        ref: undefined,
        entered: '',
        before: left?.screen,
        element: undefined,
        noticesBefore: new Set(left && noticesOn(left.screen).keys()),
        downloadsBefore: lease.device.logs.downloads?.length ?? 0,
        span: lease.requests.current,
        effect: create(EffectSchema),
        timeoutMs: defaultTimeoutMs,
        confirmed: false,
        isSettled: false,
        startedAtMs: Date.now(),
        endedAtMs: Date.now(),
      });
      // The other party waits for none of what its last click set off, and that must not be taken for our doing.
      const isAwaited = (one: Sorted): boolean =>
        (changesData(one) || isPageLoad(one.call)) && isOpen(one.call) && ageOf(one.call) < firstReadMs;
      const poll = new Poll(signal);
      do await untilStill(lease, signal);
      while (lease.requests.sorted().some(isAwaited) && poll.elapsedMs < firstReadMs);
      return { ordinal: lease.history.length, before: left?.ref };
    });
  }

  /** After a step has been settled. What the app sends from now on is not that step's doing. */
  handBack(): Promise<void> {
    return this.#withLease(async (lease) => {
      // A later screen says nothing against them.
      lease.heldChecks.length = 0;
      Object.assign(lease.history.at(-1) ?? {}, { isSettled: true });
      const span = lease.requests.mark({ isOpening: false, isForeign: true });
      this.#left = await capture(lease, await lease.look());
      span.pageUrl = this.#left.screen.url;
    });
  }

  /** The screen as the last step left it. */
  get lastScreen(): ScreenRef | undefined {
    return this.#left?.ref;
  }
}
