// One project's way out. It passes bytes on unread where it can, so that an app is treated as on a laptop.
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { type Proxies, type ProxyServer, proxyFor, type Tunnel } from '@qa-agent/devices';
import { SocksClient } from 'socks';
import { type Onward, relayRequests } from './plain-http.ts';
import { granted, read, readDestination, refused } from './socks-server.ts';
import { authorityOf, connectThrough, destinationOf, reachProxy, secure, signInTo } from './through-proxy.ts';
import { type Admitted, closed, type Destination, dial, NoWay, type Wall } from './wall.ts';

const mostFailures = 1000;
const tlsHandshake = 0x16;
// Longer than the tunnel itself takes to give up.
const patienceMs = 90_000;

function splice(client: Socket, server: Socket): void {
  pipeline(client, server, () => undefined);
  pipeline(server, client, () => undefined);
  // A client that leaves is done with the answer too, even if the server never ends it.
  client.once('end', () => server.destroySoon());
}

export class ProjectTunnel implements Tunnel {
  readonly #wall: Wall;
  readonly #project: string;
  readonly #proxies: Proxies | undefined;
  readonly #server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => void this.#serve(client));
  /** Why the last connection to each destination was not made. */
  readonly #failures = new Map<string, NoWay>();
  #port = 0;

  constructor(wall: Wall, project: string, proxies: Proxies | undefined) {
    this.#wall = wall;
    this.#project = project;
    this.#proxies = proxies;
  }

  get url(): string {
    return `socks5://127.0.0.1:${this.#port}`;
  }

  async open(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1').unref(), 'listening');
    this.#port = (this.#server.address() as AddressInfo).port;
    this.#wall.tunnelPorts.add(this.#port);
    return this;
  }

  /** Connections that are open go on. */
  close(): void {
    this.#server.close();
    this.#wall.tunnelPorts.delete(this.#port);
  }

  causeOf(address: string): string | undefined {
    return URL.canParse(address)
      ? this.#failures.get(authorityOf(destinationOf(new URL(address))))?.failure
      : undefined;
  }

  async connect(address: URL, acceptsAnyCertificate = false): Promise<Socket> {
    const destination = destinationOf(address);
    const proxy = { host: '127.0.0.1', port: this.#port, type: 5 } as const;
    const asked = { proxy, command: 'connect', destination, timeout: patienceMs, set_tcp_nodelay: true } as const;
    try {
      const { socket } = await SocksClient.createConnection(asked);
      const isSecure = ['https:', 'wss:'].includes(address.protocol);
      return isSecure ? await secure(socket, destination.host, !acceptsAnyCertificate) : socket;
    } catch (error) {
      throw this.#failures.get(authorityOf(destination)) ?? error;
    }
  }

  /** Keeps the outcome for `causeOf`. A step towards a connection is not yet one that `isMade`. */
  async #noting<Result>(to: Destination, connecting: Promise<Result>, isMade = true): Promise<Result> {
    const key = authorityOf(to);
    try {
      const result = await connecting;
      if (isMade) this.#failures.delete(key);
      return result;
    } catch (error) {
      if (this.#failures.size > mostFailures) this.#failures.clear();
      if (error instanceof NoWay) this.#failures.set(key, error);
      throw error;
    }
  }

  #proxyFor(scheme: 'http' | 'https', to: Destination): ProxyServer | undefined {
    return this.#proxies && proxyFor(this.#proxies, `${scheme}://${authorityOf(to)}`);
  }

  #reach(to: Admitted, proxy: ProxyServer | undefined): Promise<Socket> {
    return proxy ? connectThrough(this.#wall, proxy, to) : dial(to);
  }

  async #onward(to: Admitted, proxy: ProxyServer | undefined, asked: string): Promise<Onward> {
    if (!asked.startsWith('/')) throw new Error('it is not a path');
    const { origin, pathname, search } = new URL(`http://${authorityOf(to)}${asked}`);
    if (to.isCollector && !pathname.startsWith(`/${this.#project}/`)) throw closed();
    const path = to.isCollector ? pathname + search : asked;
    if (!proxy || proxy.url.startsWith('socks')) return { socket: await this.#reach(to, proxy), path };
    return { socket: await reachProxy(this.#wall, proxy), path: origin + path, headers: signInTo(proxy) };
  }

  /** The connection, unless the way to it depends on what the client will send. */
  async #begin(destination: Destination): Promise<{ to: Admitted; server?: Socket }> {
    const to = await this.#noting(destination, this.#wall.admit(destination), false);
    const isDirect = !to.isCollector && !this.#proxyFor('http', to) && !this.#proxyFor('https', to);
    return { to, server: isDirect ? await this.#noting(to, dial(to)) : undefined };
  }

  async #serve(client: Socket): Promise<void> {
    client.on('error', () => undefined);
    try {
      const destination = await readDestination(client);
      const begun = await this.#begin(destination).catch(() => undefined);
      if (!begun) return void client.end(refused).resume();
      const { to, server } = begun;
      client.write(granted);
      if (server) return splice(client, server);

      const first = await read(client);
      client.unshift(first);
      const isTls = first[0] === tlsHandshake;
      const proxy = this.#proxyFor(isTls ? 'https' : 'http', to);
      const isSocket = /^upgrade: *websocket/im.test(first.toString('latin1', 0, 16_384).split('\r\n\r\n')[0] ?? '');
      if (!to.isCollector && (isTls || isSocket)) splice(client, await this.#noting(to, this.#reach(to, proxy)));
      else relayRequests(client, (path) => this.#noting(to, this.#onward(to, proxy, path)));
    } catch {
      client.destroy();
    }
  }
}
