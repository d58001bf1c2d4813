// The way on from a tunnel, for a target or a broker that has a proxy.
import { once } from 'node:events';
import { request } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import type { ProxyServer } from '@qa-agent/devices';
import { SocksClient } from 'socks';
import { closed, type Destination, dial, NoWay, type Wall } from './wall.ts';

const answerMs = 30_000;
const usualPorts: Record<string, number> = { 'https:': 443, 'wss:': 443, 'socks5:': 1080 };

export const destinationOf = ({ protocol, hostname, port }: URL): Destination => ({
  host: hostname.replace(/^\[|\]$/g, ''),
  port: Number(port) || (usualPorts[protocol] ?? 80),
});

export const authorityOf = ({ host, port }: Destination): string => `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;

export const signInTo = ({ username, password }: ProxyServer): Record<string, string> =>
  username ? { 'proxy-authorization': `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` } : {};

export async function secure(socket: Socket, host: string, rejectUnauthorized = true): Promise<Socket> {
  const secured = connectTls({ socket, host, servername: isIP(host) ? undefined : host, rejectUnauthorized });
  await once(
    secured.on('error', () => undefined),
    'secureConnect',
    { signal: AbortSignal.timeout(answerMs) },
  ).catch((error: unknown) => {
    socket.destroy();
    throw error;
  });
  return secured;
}

/** A proxy's own address is judged as any other. */
export async function reachProxy(wall: Wall, proxy: ProxyServer): Promise<Socket> {
  const address = new URL(proxy.url);
  const admitted = await wall.admit(destinationOf(address));
  if (admitted.isCollector) throw closed();
  try {
    const socket = await dial(admitted);
    return address.protocol === 'https:' ? await secure(socket, admitted.host) : socket;
  } catch (error) {
    throw new NoWay('PROXY_CONNECTION_FAILED', `the proxy cannot be reached (${(error as Error).message})`);
  }
}

async function askToConnect(socket: Socket, proxy: ProxyServer, to: Destination): Promise<void> {
  if (proxy.url.startsWith('socks')) {
    const server = { ...destinationOf(new URL(proxy.url)), userId: proxy.username, password: proxy.password };
    const asked = { proxy: { ...server, type: 5 }, command: 'connect', destination: to } as const;
    await SocksClient.createConnection({ ...asked, existing_socket: socket });
    return;
  }
  const path = authorityOf(to);
  const headers = { host: path, connection: 'keep-alive', ...signInTo(proxy) };
  const asking = request({ method: 'CONNECT', path, headers, createConnection: () => socket });
  const [{ statusCode }, , head] = await once(asking.on('error', () => undefined).end(), 'connect', {
    signal: AbortSignal.timeout(answerMs),
  });
  if (statusCode === 407) throw new NoWay('PROXY_AUTH_REQUESTED', 'the proxy did not accept a user and password');
  if (statusCode !== 200) throw new Error(`it answered ${statusCode}`);
  if (head.length > 0) socket.unshift(head);
}

export async function connectThrough(wall: Wall, proxy: ProxyServer, to: Destination): Promise<Socket> {
  const socket = await reachProxy(wall, proxy);
  await askToConnect(socket, proxy, to).catch((error: Error) => {
    socket.destroy();
    throw error instanceof NoWay
      ? error
      : new NoWay('TUNNEL_CONNECTION_FAILED', `the proxy would not connect to it (${error.message})`);
  });
  return socket;
}
