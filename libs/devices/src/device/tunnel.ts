// On a cluster, whatever a test sends leaves through a tunnel, which keeps it from the cluster's own addresses.
import type { Socket } from 'node:net';
import type { Target } from '@qa-agent/proto';
import type { Dispatcher } from 'undici';

export interface Tunnel {
  /** A SOCKS5 server, for browsers. */
  url: string;
  /** With TLS, if the address asks for it. */
  connect(address: URL, acceptsAnyCertificate?: boolean): Promise<Socket>;
  /** All that a client learns is that the tunnel gave no connection. This says why, in a browser's terms. */
  causeOf(address: string): string | undefined;
}

/** A project's tunnel, by way of the proxy that a target names. */
export type Egress = (route: Pick<Target, 'proxy' | 'proxyBypass'>) => Promise<Tunnel>;

export async function dispatcherOver(tunnel: Tunnel, acceptsAnyCertificate = false): Promise<Dispatcher> {
  const { Agent } = await import('undici');
  return new Agent({
    connect: ({ protocol, host }, done) =>
      void tunnel.connect(new URL(`${protocol}//${host}`), acceptsAnyCertificate).then(
        (socket) => done(null, socket),
        (error: Error) => done(error, null),
      ),
  });
}
