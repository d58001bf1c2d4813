// While an element is known only by alignment, a write that its contract lacks does not leave the browser.
import { fitsPattern, isSocket } from '@qa-agent/bugs/traffic';
import type { PassingReply, PassingRequest } from '@qa-agent/devices';
import type { Contract } from '@qa-agent/proto';
import { withoutLocale } from '@qa-agent/screen/language';
import { display } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';

export class WriteGuard {
  /** The first write that was held back from an action that the test needs. */
  held: string | undefined;
  readonly #lease: Lease;
  #terms: { expected: string[]; isOptional: boolean } | undefined;

  constructor(lease: Lease) {
    this.#lease = lease;
  }

  #plain(operation: string): string {
    const { sourceLocale, locale } = this.#lease.target;
    return withoutLocale(operation, [sourceLocale, locale]);
  }

  #ruleOn(request: PassingRequest): PassingReply | undefined {
    const terms = this.#terms;
    const writes = terms ? this.#lease.requests.preview({ ...request, startedAtMs: Date.now(), pending: true }) : [];
    const stray = writes.find(
      ({ role, name }) => role === 'write' && !terms?.expected.some((usual) => fitsPattern(usual, this.#plain(name))),
    );
    if (stray && !terms?.isOptional) this.held ??= stray.name;
    // With this status a form's page stays as it is.
    return stray && { status: 204, headers: [] };
  }

  /** Answers false where a write could leave unseen. */
  async raise(contract: Contract | undefined, isOptional: boolean): Promise<boolean> {
    const { device } = this.#lease;
    const usesSockets = contract?.writes.some(isSocket) || device.logs.calls?.some(({ kind }) => kind === 'socket');
    if (!device.interpose || usesSockets || !(contract || isOptional)) return false;
    await device.interpose({ onRequest: (request) => this.#ruleOn(request), onReply: () => undefined });
    const expected = contract?.writes.map(({ operation }) => this.#plain(display(operation))) ?? [];
    this.#terms = { expected, isOptional };
    return true;
  }

  lower(): void {
    this.#terms = undefined;
  }
}

export function heldBackInWords({ language }: Lease): string | undefined {
  const held = language?.heldBack;
  return held && `${held} was held back, as its element was known only by alignment and its contract has no such write`;
}
