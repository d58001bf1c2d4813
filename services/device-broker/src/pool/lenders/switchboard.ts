// The lenders that are connected to this broker. Their phones are its slots for as long as they are.
import type { MessageInitShape } from '@bufbuild/protobuf';
import type { LenderRow, Roll } from '@qa-agent/platform/database';
import { BadRequest } from '@qa-agent/platform/grpc';
import { log } from '@qa-agent/platform/telemetry';
import { type ExchangeRequest, type ExchangeResponseSchema, type PhoneOffer, PhonePlatform } from '@qa-agent/proto';
import type { Slot } from '../inventory.ts';
import { examineLentPhone, openLentPhone } from './lent-phone.ts';
import { Link } from './link.ts';

type Reply = MessageInitShape<typeof ExchangeResponseSchema>;

export interface SwitchboardOptions {
  roll: Roll;
  /** This broker's. */
  address: string;
  forward(address: string, request: ExchangeRequest, signal: AbortSignal): Promise<Reply>;
  /** Called when a phone has come or gone. */
  onChange(): Promise<unknown>;
  /** Called for slots that are no longer this broker's. */
  onGone(slotIds: string[]): Promise<void>;
}

const mostPhones = 16;
const mostTerms = 50;

function checkOffer({ phones, apps, installOrigins }: PhoneOffer): void {
  const udids = new Set(phones.map(({ udid }) => udid).filter((udid) => /^\w[\w.:-]{0,127}$/.test(udid)));
  if (phones.length === 0 || phones.length > mostPhones || udids.size < phones.length)
    throw new BadRequest(`a host lends from 1 to ${mostPhones} phones, each with a UDID of its own`);
  const terms = [...apps, ...installOrigins];
  if (apps.length === 0 || terms.length > mostTerms || terms.some((term) => !/^[!-~]{1,200}$/.test(term)))
    throw new BadRequest(`a host names from 1 to ${mostTerms} apps and origins`);
}

function slotsOf(link: Link): Slot[] {
  const { name, owner, projects, labels } = link.lender;
  const { phones, apps, installOrigins } = link.offer;
  return phones.map(({ udid, platform: kind }) => ({
    // Under its host's name, so that it cannot pass for anyone else's phone.
    id: `lent/${name}/${udid}`,
    labels: {
      ...labels,
      platform: kind === PhonePlatform.IOS ? 'ios' : 'android',
      udid,
      lent: 'true',
      host: name,
      owner,
    },
    senders: [],
    lent: {
      terms: { projects, apps, installOrigins },
      withheld: link.withheld[udid] ?? '',
      goneError: () => link.goneError(udid),
      open: (target) => openLentPhone(link, udid, target),
      examine: () => examineLentPhone(link, udid),
    },
  }));
}

export class Switchboard {
  readonly #options: SwitchboardOptions;
  /** By the lender's name. */
  readonly #links = new Map<string, Link>();
  #isClosed = false;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: SwitchboardOptions) {
    this.#options = options;
  }

  slots(): Slot[] {
    return [...this.#links.values()].flatMap(slotsOf);
  }

  /** One change at a time, so that an older reading of the roll never undoes a newer one. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => undefined);
    return result;
  }

  async exchange(request: ExchangeRequest, signal: AbortSignal): Promise<Reply> {
    const { roll, address, forward } = this.#options;
    const { name, linkId, offer, leaving, forwarded } = request;
    if (offer) await this.#inTurn(() => this.#connect(name, linkId, offer));
    const link = this.#links.get(name);
    if (link?.id === linkId) {
      if (leaving) await this.#inTurn(() => this.#drop(link, 'its owner has stopped lending'));
      return link.exchange(request, signal);
    }
    const [row] = await roll.named([name]);
    if (row?.linkId !== linkId) return { ended: true, replaced: !offer && row?.connected };
    if (forwarded || row.address === address) return { ended: true };
    return forward(row.address, { ...request, forwarded: true }, signal).catch(() => ({ ended: true }));
  }

  async #connect(name: string, linkId: string, offer: PhoneOffer): Promise<void> {
    const { roll, address, onChange } = this.#options;
    checkOffer(offer);
    if (!/^[\w-]{16,64}$/.test(linkId)) throw new BadRequest('a connection needs an id');
    const earlier = this.#links.get(name);
    if (earlier) await this.#drop(earlier, 'its host has lost its connection');
    if (this.#isClosed) return;
    await roll.connect(name, linkId, address);
    for (const lender of await roll.named([name])) this.#links.set(name, new Link(linkId, offer, lender));
    log.info({ host: name, phones: offer.phones.length }, 'a host has connected');
    await onChange();
  }

  async #drop(link: Link, why: string): Promise<void> {
    const { roll, onChange, onGone } = this.#options;
    if (!link.hasEnded) log.info({ host: link.lender.name, why }, "a host's connection has ended");
    link.end(why);
    await onChange();
    await Promise.all([onGone(slotsOf(link).map(({ id }) => id)), roll.noteSeen([link.id], false)]);
    if (this.#links.get(link.lender.name) === link) this.#links.delete(link.lender.name);
  }

  /** Follows the owners' hours and decisions, and revoked tokens, whichever broker was told of them. */
  refresh(): Promise<void> {
    const { roll, onChange } = this.#options;
    return this.#inTurn(async () => {
      if (this.#links.size === 0) return;
      const rows = new Map<string, LenderRow>(
        (await roll.named([...this.#links.keys()])).map((row) => [row.name, row]),
      );
      for (const [name, link] of [...this.#links]) {
        const row = rows.get(name);
        if (!row) await this.#drop(link, "its host's token was revoked");
        else if (row.linkId !== link.id || link.isSilent || link.hasEnded)
          await this.#drop(link, 'its host has lost its connection');
        else if (link.follow(row)) await onChange();
      }
      await roll.noteSeen(
        [...this.#links.values()].map(({ id }) => id),
        true,
      );
    });
  }

  /** Sends its lenders to other brokers. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.#inTurn(async () => {
      for (const link of [...this.#links.values()]) await this.#drop(link, 'its broker has stopped');
    });
  }
}
