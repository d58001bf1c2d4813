// What a person does without thinking before a tap: wait for the page to wake, and close the list that is in the way.
import { ActionKind, type Element, type Screen, Visibility } from '@qa-agent/proto';
import { siteOf } from '@qa-agent/screen';
import type { Lease } from '../lease/lease.ts';
import { ageOf, firstReadMs } from '../wait/request-watch.ts';

// Code that has come may still have to take the page over, or send for more.
const startingMs = 150;

/** A page that the server has drawn looks ready before its script has come, and a tap on it is lost. */
export class CodeWatch {
  readonly #lease: Lease;
  #missedAtMs = Number.NEGATIVE_INFINITY;

  constructor(lease: Lease) {
    this.#lease = lease;
  }

  async isAwaitedBy({ ref, link }: Element): Promise<boolean> {
    const { device, unredacted } = this.#lease;
    const isOnItsWay = device.logs.calls?.some(
      (call) =>
        call.kind === 'code' &&
        (call.pending || call.receiving) &&
        ageOf(call) < firstReadMs &&
        siteOf(call.url) === siteOf(unredacted?.url ?? ''),
    );
    if (isOnItsWay) this.#missedAtMs = Date.now();
    if (link || Date.now() - this.#missedAtMs > startingMs) return false;
    return !(await device.isWired(ref));
  }
}

/** A list of several choices stays open after each. Answers whether the last action left one so, and closes it. */
export async function closeOpenList(lease: Lease, screen: Screen, wantedRef: string | undefined): Promise<boolean> {
  const last = lease.history.at(-1);
  if (last?.kind !== ActionKind.SELECT || screen.nativeDialog) return false;
  const find = (ref: string | undefined): Element | undefined => screen.elements.find((one) => one.ref === ref);
  if (!find(last.element?.ref)?.expanded || find(wantedRef)?.visibility === Visibility.SCROLLED_OUT) return false;
  return (await lease.device.act({ kind: 'press', chord: 'Escape' })).outcome === 'delivered';
}
