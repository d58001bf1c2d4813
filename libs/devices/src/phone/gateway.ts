// A proxy that an app uses in place of its server, so that requests can be mocked and seen.
import { once } from 'node:events';
import { createServer, request as httpRequest, type IncomingMessage, type ServerResponse } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Mock, MockGateway } from '@qa-agent/proto';
import { matchesMock, type NetworkCall, type Tunnel } from '../device/index.ts';

export interface Gateway {
  port: number;
  calls: NetworkCall[];
  mocks: Mock[];
  close(): Promise<void>;
}

const largestBodyKept = 512 * 1024;
const mostCalls = 10_000;

function keepBody(request: IncomingMessage, call: NetworkCall): void {
  const chunks: Buffer[] = [];
  let size = 0;
  request.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size < largestBodyKept) chunks.push(chunk);
  });
  request.on('end', () => {
    if (size > 0 && size < largestBodyKept) call.body = Buffer.concat(chunks).toString();
  });
}

async function forward(request: IncomingMessage, response: ServerResponse, url: URL, tunnel?: Tunnel): Promise<void> {
  const socket = await tunnel?.connect(url);
  const send = url.protocol === 'https:' ? httpsRequest : httpRequest;
  const onward = send(url, {
    method: request.method,
    headers: { ...request.headers, host: url.host },
    createConnection: socket && (() => socket),
  });
  response.on('close', () => onward.destroy());
  onward.on('error', () => undefined);
  request.pipe(onward);
  const [reply] = (await once(onward, 'response')) as [IncomingMessage];
  await pipeline(reply, response.writeHead(reply.statusCode ?? 502, reply.headers));
}

async function answer({ status, headers, body, json, delayMs }: Mock, response: ServerResponse): Promise<void> {
  await sleep(delayMs, undefined, { ref: false });
  response.statusCode = status || 200;
  if (json) response.setHeader('content-type', 'application/json');
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  response.end(body);
}

export async function startGateway({ upstream, port }: MockGateway, tunnel?: Tunnel): Promise<Gateway> {
  const [calls, mocks]: [NetworkCall[], Mock[]] = [[], []];
  const { origin, pathname } = new URL(upstream);
  const server = createServer(async (request, response) => {
    const { method = 'GET', url: path = '' } = request;
    // Only a path is taken, so that nothing but the one server can be reached through it.
    if (!path.startsWith('/')) return void response.writeHead(400).end();
    const url = new URL(origin + pathname.replace(/\/$/, '') + path);
    const call: NetworkCall = { method, url: url.href, kind: 'data', startedAtMs: Date.now(), pending: true };
    if (calls.length < mostCalls) calls.push(call);
    keepBody(request, call);
    const mock = mocks.findLast((candidate) => matchesMock(candidate, method, url.href));
    try {
      await (mock ? answer(mock, response) : forward(request, response, url, tunnel));
      call.status = response.statusCode;
    } catch (error) {
      if (!request.socket.destroyed) call.failure = (error as Error).message;
      // The app sees what it would with no gateway: a broken connection.
      response.destroy();
    }
    Object.assign(call, { pending: false, endedAtMs: Date.now(), mocked: mock !== undefined });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }) => {
    throw new Error(
      `the mock gateway cannot listen on port ${port} (${code}); parallel tests need "argument" and no "port"`,
    );
  });
  return {
    port: (server.address() as AddressInfo).port,
    calls,
    mocks,
    async close(): Promise<void> {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
}
