// One connection to the cluster, made of ordinary requests outwards. Nothing on this computer listens.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { create, fromBinary, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import {
  ExchangeRequestSchema,
  type ExchangeResponse,
  ExchangeResponseSchema,
  type PhoneCall,
  type PhoneOffer,
} from '@qa-agent/proto';
import { BadInput } from '../../bad-input.ts';
import type { Loan } from './loan-file.ts';
import type { PhoneDesk } from './phone-desk.ts';

type Message = Exclude<MessageInitShape<typeof ExchangeRequestSchema>, { $typeName: string }>;

export interface ConnectionOptions {
  loan: Loan;
  offer: PhoneOffer;
  desk: PhoneDesk;
  tell(line: string): void;
}

// The cluster gives a silent host up after as long.
const silenceMs = 15_000;
const farewellMs = 2000;

export class Connection {
  readonly #options: ConnectionOptions;
  readonly #linkId = randomUUID();
  readonly #ending = new AbortController();

  constructor(options: ConnectionOptions) {
    this.#options = options;
  }

  /** Any message can safely be sent twice. Throws BadInput for a refusal. */
  async #send(message: Message, patienceMs = silenceMs, stop = this.#ending.signal): Promise<ExchangeResponse> {
    const { server, token } = this.#options.loan;
    const body = toBinary(ExchangeRequestSchema, create(ExchangeRequestSchema, { ...message, linkId: this.#linkId }));
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/x-protobuf' };
    const late = new AbortController();
    const giveUp = (): void => late.abort();
    const timer = setTimeout(giveUp, patienceMs);
    stop.addEventListener('abort', giveUp);
    try {
      for (const { signal } = late; !signal.aborted && !stop.aborted; await sleep(500)) {
        const request = { method: 'POST', headers, body, signal, redirect: 'error' } as const;
        const reply = await fetch(`${server}/v1/host/exchange`, request).catch(() => undefined);
        const content = await reply?.arrayBuffer().catch(() => undefined);
        if (reply?.ok && content) return fromBinary(ExchangeResponseSchema, new Uint8Array(content));
        if (reply && [400, 401, 413].includes(reply.status)) {
          const { error } = await new Response(content).json().catch(() => ({}));
          throw new BadInput(`the server answered ${reply.status}${error ? `: ${error}` : ''}`);
        }
        if (signal.aborted) break;
      }
      throw new Error(`${server} cannot be reached`);
    } finally {
      clearTimeout(timer);
      stop.removeEventListener('abort', giveUp);
    }
  }

  async #answer(call: PhoneCall): Promise<void> {
    const answer = await this.#options.desk.answer(call);
    await this.#send({ answers: [answer] })
      .catch((error: Error) => {
        if (!(error instanceof BadInput)) throw error;
        return this.#send({ answers: [{ sequence: call.sequence, error: error.message }] });
      })
      .catch(() => this.#ending.abort());
  }

  async #poll(): Promise<void> {
    const { offer, desk, tell } = this.#options;
    let [after, withheld]: [number, Record<string, string>] = [0, {}];
    for (let reply = await this.#send({ offer }); ; reply = await this.#send({ after, withheld, wait: true })) {
      if (reply.replaced) throw new BadInput("another `qa-agent lend` has connected with this host's token");
      if (reply.ended) return;
      for (const [udid, why] of Object.entries(reply.withheld)) {
        if (why) void desk.close(udid);
        if (why !== withheld[udid]) tell(`${udid}: ${why ? `not lent, because ${why}` : 'lent'}`);
      }
      withheld = reply.withheld;
      for (const call of reply.calls.filter(({ sequence }) => sequence > after)) {
        after = call.sequence;
        void this.#answer(call);
      }
    }
  }

  /** Serves calls until the connection ends, or `stop`. Either way, every phone is free afterwards. */
  async run(stop: AbortSignal): Promise<void> {
    const end = (): void => this.#ending.abort();
    stop.addEventListener('abort', end);
    try {
      await this.#poll();
    } finally {
      stop.removeEventListener('abort', end);
      end();
      const farewell = stop.aborted && this.#send({ leaving: true }, farewellMs, new AbortController().signal);
      await Promise.allSettled([this.#options.desk.closeAll(), farewell]);
    }
  }
}
