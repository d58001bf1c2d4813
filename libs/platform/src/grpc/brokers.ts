// A lease lives in one broker's memory, so each call on it goes to the address at the end of its id.
import { DeviceLost } from '@qa-agent/devices';
import { DeviceBrokerService, DevicePoolService } from '@qa-agent/proto';
import type { CallContext, Client } from '@qa-agent/proto/rpc';
import type { Channel } from './client.ts';

type Broker = Client<typeof DeviceBrokerService>;
type Method = (request: { leaseId?: string }, context: CallContext) => Promise<unknown>;

const poolDeadlineMs = 30_000;
const deviceDeadlineMs = 20 * 60_000;
const idleChannelMs = 2 * deviceDeadlineMs;

export class Brokers {
  /** Any broker. */
  readonly pool: Client<typeof DevicePoolService>;
  readonly #connect: (target: string) => Channel;
  readonly #owners = new Map<string, { channel: Channel; closing: NodeJS.Timeout }>();

  constructor(target: string, connect: (target: string) => Channel) {
    this.pool = connect(target).client(DevicePoolService, poolDeadlineMs);
    this.#connect = connect;
  }

  #ownerOf(leaseId: string): Channel {
    const address = leaseId.slice(leaseId.indexOf('@') + 1);
    const known = this.#owners.get(address);
    known?.closing.refresh();
    if (known) return known.channel;
    const channel = this.#connect(address);
    const closing = setTimeout(() => {
      this.#owners.delete(address);
      channel.close();
    }, idleChannelMs).unref();
    this.#owners.set(address, { channel, closing });
    return channel;
  }

  async #call(leaseId: string, name: string, request: object, context: CallContext): Promise<unknown> {
    const owner = this.#ownerOf(leaseId).client(DeviceBrokerService, deviceDeadlineMs) as unknown as Record<
      string,
      Method
    >;
    try {
      return await owner[name]?.(request, context);
    } catch (error) {
      const isGone = (error as Error).name === 'Unavailable' && !(await this.pool.findLease({ leaseId }, context)).held;
      throw isGone ? new DeviceLost('the broker that held the device is gone') : error;
    }
  }

  async renew(leaseId: string, context: CallContext): Promise<void> {
    await this.at(leaseId).renew({ leaseId }, context);
  }

  /** The pool's methods at one broker: the one that an address, or a lease's id, names. */
  at(address: string): Client<typeof DevicePoolService> {
    return this.#ownerOf(address).client(DevicePoolService, poolDeadlineMs);
  }

  /** `reserved` is the lease for Acquire to take up, since its request names none. */
  client(reserved: string): Broker {
    const methods = DeviceBrokerService.methods.map(({ localName }): [string, Method] => [
      localName,
      (request, context) => this.#call(request.leaseId ?? reserved, localName, request, context),
    ]);
    return Object.fromEntries(methods) as unknown as Broker;
  }
}
