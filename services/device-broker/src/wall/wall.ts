// The one place that decides what a test may connect to. It judges addresses, and the connection is made to those.
import { once } from 'node:events';
import { BlockList, connect, isIP, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Place, Places } from './places.ts';
import type { Resolve } from './resolve.ts';

export interface Destination {
  host: string;
  port: number;
}

export interface Admitted extends Destination {
  addresses: string[];
  /** It is open to each project for that project's own events only. */
  isCollector: boolean;
}

/** Why there is no connection. `failure` is what a browser would call it. */
export class NoWay extends Error {
  readonly failure: string;

  constructor(failure: string, message: string) {
    super(message);
    this.failure = `net::ERR_${failure}`;
  }
}

export const closed = (): NoWay =>
  new NoWay('CLOSED_BY_CLUSTER', "it is one of the cluster's own addresses, which tests may not reach");

const connectMs = 30_000;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6');
// A list also knows an IPv4 address that is written as IPv6.
const holds = (list: BlockList, address: string): boolean => list.check(address, familyOf(address));

function listOf(addresses: string[], bits?: number): BlockList {
  const list = new BlockList();
  for (const address of addresses) list.addSubnet(address, bits ?? (isIP(address) === 4 ? 32 : 128), familyOf(address));
  return list;
}

const loopback = listOf(['127.0.0.0', '0.0.0.0'], 8);
loopback.addSubnet('::', 127, 'ipv6');

export class Wall {
  readonly #places: Places;
  readonly #resolve: Resolve;
  readonly #isOwnPort: (port: number) => Promise<boolean>;
  readonly #lastKnown = new Map<Place, { addresses: string[]; list: BlockList }>();
  readonly #machine = listOf(
    Object.values(networkInterfaces()).flatMap((all = []) => all.map(({ address }) => address)),
  );
  /** Ports on this machine that are closed for as long as they are here. */
  readonly tunnelPorts = new Set<number>();

  constructor(places: Places, resolve: Resolve, isOwnPort: (port: number) => Promise<boolean>) {
    this.#places = places;
    this.#resolve = resolve;
    this.#isOwnPort = isOwnPort;
  }

  #isHere(address: string): boolean {
    return holds(loopback, address) || holds(this.#machine, address);
  }

  /** A name that is not answered keeps the addresses that it had. With none, only "no such name" is safe to go on from. */
  async #whereIs(place: Place): Promise<{ addresses: string[]; list: BlockList }> {
    const known = this.#lastKnown.get(place);
    const addresses = await this.#resolve(place.host).catch(({ code }: NodeJS.ErrnoException) => {
      if (known || code === 'ENOTFOUND') return known?.addresses ?? [];
      throw new NoWay('CLUSTER_NOT_RESOLVED', `the cluster could not look up its own ${place.host}`);
    });
    if (known && `${known.addresses}` === `${addresses}`) return known;
    const found = { addresses, list: listOf(addresses, place.bits) };
    this.#lastKnown.set(place, found);
    return found;
  }

  async #isAmong(places: Place[], addresses: string[], port: number): Promise<boolean> {
    // A whole host or range never covers loopback, where apps run.
    const wanted = addresses.filter((address) => !holds(loopback, address));
    const isHere = addresses.some((address) => this.#isHere(address));
    const isAt = async (place: Place): Promise<boolean> => {
      if (place.port ? place.port !== port : wanted.length === 0) return false;
      const { addresses: own, list } = await this.#whereIs(place);
      // A server on this machine may listen on all of its addresses.
      if (place.port && isHere && own.some((address) => this.#isHere(address))) return true;
      return wanted.some((address) => holds(list, address));
    };
    return (await Promise.all(places.map(isAt))).includes(true);
  }

  /** Throws `NoWay` for one of the cluster's own. `addresses` is empty for a name that is not known here. */
  async admit({ host, port }: Destination): Promise<Admitted> {
    const addresses = await this.#resolve(host).catch(() => []);
    if (addresses.length === 0) return { host, port, addresses, isCollector: false };
    // With several addresses, the connection could be to any.
    const areCollector = addresses.map((address) => this.#isAmong(this.#places.collector, [address], port));
    const collectors = await Promise.all(areCollector);
    if (collectors.includes(true))
      return { host, port, addresses: addresses.filter((_, at) => collectors[at]), isCollector: true };
    if (await this.#isAmong(this.#places.closed, addresses, port)) throw closed();
    if (
      addresses.some((address) => this.#isHere(address)) &&
      (this.tunnelPorts.has(port) || (await this.#isOwnPort(port)))
    )
      throw closed();
    return { host, port, addresses, isCollector: false };
  }
}

const failures: Record<string, string> = {
  ECONNREFUSED: 'CONNECTION_REFUSED',
  ECONNRESET: 'CONNECTION_RESET',
  EHOSTUNREACH: 'ADDRESS_UNREACHABLE',
  ENETUNREACH: 'ADDRESS_UNREACHABLE',
  ETIMEDOUT: 'CONNECTION_TIMED_OUT',
  ABORT_ERR: 'CONNECTION_TIMED_OUT',
};

/** The name is not looked up again, since it could then lead elsewhere. */
export async function dial({ host, port, addresses }: Admitted): Promise<Socket> {
  if (addresses.length === 0) throw new NoWay('NAME_NOT_RESOLVED', `getaddrinfo ENOTFOUND ${host}`);
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  const socket = connect({
    ...{ host: 'admitted', port, autoSelectFamily: true, noDelay: true, allowHalfOpen: true },
    lookup: (_host, _options, done) => process.nextTick(done, null, all),
  });
  // Whoever is using it sees it close.
  socket.on('error', () => undefined);
  await once(socket, 'connect', { signal: AbortSignal.timeout(connectMs) }).catch(({ code = '' }) => {
    socket.destroy();
    throw new NoWay(
      failures[code] ?? 'CONNECTION_FAILED',
      `connect ${code.replace('ABORT_ERR', 'ETIMEDOUT')} ${host}:${port}`,
    );
  });
  return socket;
}
