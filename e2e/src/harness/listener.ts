import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export interface Listener {
  url: string;
  /** Whatever was said on them. */
  connections: number;
  close(): Promise<unknown>;
}

/** A server that nothing is meant to reach. */
export async function listen(): Promise<Listener> {
  const server = createServer((_, response) => response.end('reached'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const listener = { url, connections: 0, close: (): Promise<unknown> => new Promise((done) => server.close(done)) };
  server.on('connection', () => listener.connections++);
  onTestFinished(() => server.close().closeAllConnections());
  return listener;
}
