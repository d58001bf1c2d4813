// For the two kinds of connection whose requests must be read: to the collector, and plain HTTP through a proxy.
import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';

export interface Onward {
  socket: Socket;
  /** In the request's first line. */
  path: string;
  headers?: Record<string, string>;
}

const reading = { maxHeaderSize: 256 * 1024 };
const ofOneHop = /^(connection|keep-alive|proxy-.*|upgrade)$/i;

const passedOn = ({ rawHeaders }: IncomingMessage): string[] =>
  rawHeaders.filter((_, at) => !ofOneHop.test(rawHeaders[at - (at % 2)] ?? ''));

async function forward(
  asked: IncomingMessage,
  response: ServerResponse,
  { socket, path, headers }: Onward,
): Promise<void> {
  const all = [...passedOn(asked), ...Object.entries({ ...headers, connection: 'close' }).flat()];
  const onward = request({ ...reading, method: asked.method, path, headers: all, createConnection: () => socket });
  response.once('close', () => socket.destroy());
  asked.pipe(onward.on('error', () => undefined));
  const [reply] = (await once(onward, 'response')) as [IncomingMessage];
  response.sendDate = false;
  response.writeHead(reply.statusCode ?? 502, reply.statusMessage, passedOn(reply)).flushHeaders();
  await pipeline(reply, response);
}

/** Sends each request on to where `onwardFor` says. If that rejects, the client sees its connection break. */
export function relayRequests(client: Socket, onwardFor: (path: string) => Promise<Onward>): void {
  const server = createServer({ ...reading, keepAliveTimeout: 0 }, (asked, response) =>
    onwardFor(asked.url ?? '')
      .then((onward) => forward(asked, response, onward))
      .catch(() => client.destroy()),
  );
  server.emit('connection', client);
  client.resume();
}
