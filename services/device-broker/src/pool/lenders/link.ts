// One connection from a lender. It only ever calls in, so calls for its phones wait here until it asks for them.
import { EventEmitter, once } from 'node:events';
import { create, type MessageInitShape } from '@bufbuild/protobuf';
import { everyPhone, type LenderRow } from '@qa-agent/platform/database';
import { DeviceTakenBack } from '@qa-agent/platform/grpc';
import {
  type ExchangeRequest,
  type ExchangeResponseSchema,
  type PhoneAnswer,
  type PhoneCall,
  PhoneCallSchema,
  type PhoneOffer,
} from '@qa-agent/proto';
import { readHours } from './hours.ts';

export type Order = MessageInitShape<typeof PhoneCallSchema>['what'];

interface Pending {
  call: PhoneCall;
  resolve(answer: PhoneAnswer): void;
  reject(error: Error): void;
}

// Within the gateway's deadline, and any proxy's.
const pollMs = 5000;
const silenceMs = 15_000;

export class Link {
  readonly id: string;
  readonly offer: PhoneOffer;
  lender: LenderRow;
  /** By UDID, why a phone is not lent now. */
  withheld: Record<string, string> = {};
  #isWithinHours: (at: Date) => boolean;
  #hasEnded = false;
  #heardAt = performance.now();
  #sequence = 0;
  readonly #pending = new Map<number, Pending>();
  readonly #news = new EventEmitter().setMaxListeners(0);

  constructor(id: string, offer: PhoneOffer, lender: LenderRow) {
    this.id = id;
    this.offer = offer;
    this.lender = lender;
    this.#isWithinHours = readHours(lender.hours, lender.timeZone);
    this.follow(lender);
  }

  get isSilent(): boolean {
    return performance.now() - this.#heardAt > silenceMs;
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Applies the owner's latest decisions. Answers whether any phone has come or gone. */
  follow(lender: LenderRow): boolean {
    const { hours, timeZone, takenBack } = lender;
    if (hours !== this.lender.hours || timeZone !== this.lender.timeZone)
      this.#isWithinHours = readHours(hours, timeZone);
    this.lender = lender;
    const outOfHours = this.#isWithinHours(new Date()) ? '' : "it is outside its owner's hours";
    return this.#withhold((udid) =>
      takenBack.includes(udid) || takenBack.includes(everyPhone) ? 'it was taken back' : outOfHours,
    );
  }

  end(why: string): void {
    this.#withhold(() => why);
    this.#hasEnded = true;
    this.#news.emit('news');
  }

  #withhold(whyOf: (udid: string) => string): boolean {
    const withheld = Object.fromEntries(this.offer.phones.map(({ udid }) => [udid, whyOf(udid)]));
    if (this.#hasEnded || JSON.stringify(withheld) === JSON.stringify(this.withheld)) return false;
    this.withheld = withheld;
    for (const [sequence, { call, reject }] of this.#pending) {
      if (!withheld[call.udid]) continue;
      this.#pending.delete(sequence);
      reject(this.goneError(call.udid));
    }
    this.#news.emit('news');
    return true;
  }

  goneError(udid: string, why = this.withheld[udid]): Error {
    return new DeviceTakenBack(`the phone lent/${this.lender.name}/${udid} left the pool (${why})`);
  }

  call(udid: string, what: Order): Promise<PhoneAnswer> {
    if (this.withheld[udid]) return Promise.reject(this.goneError(udid));
    const call = create(PhoneCallSchema, { sequence: ++this.#sequence, udid, what });
    return new Promise((resolve, reject) => {
      this.#pending.set(call.sequence, { call, resolve, reject });
      this.#news.emit('news');
    });
  }

  async exchange(
    { answers, after, wait, withheld: known }: ExchangeRequest,
    signal: AbortSignal,
  ): Promise<MessageInitShape<typeof ExchangeResponseSchema>> {
    this.#heardAt = performance.now();
    for (const answer of answers) {
      this.#pending.get(answer.sequence)?.resolve(answer);
      this.#pending.delete(answer.sequence);
    }
    if (!wait) return { withheld: this.withheld, ended: this.#hasEnded };
    const unsent = (): PhoneCall[] =>
      [...this.#pending.values()].map(({ call }) => call).filter(({ sequence }) => sequence > after);
    const isUpToDate = Object.entries(this.withheld).every(([udid, why]) => known[udid] === why);
    if (unsent().length === 0 && isUpToDate && !this.#hasEnded) {
      const timer = setTimeout(() => this.#news.emit('news'), pollMs);
      await once(this.#news, 'news', { signal }).finally(() => clearTimeout(timer));
    }
    return { calls: unsent(), withheld: this.withheld, ended: this.#hasEnded };
  }
}
