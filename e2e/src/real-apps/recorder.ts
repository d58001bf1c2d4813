// Stands in front of an app, to log its requests and to read what the browser stored for it.
import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { pipeline } from 'node:stream';
import { buffer, json } from 'node:stream/consumers';
import type { Stored } from './real-app.ts';

export interface Recorder {
  url: string;
  storageUrl: string;
  requests: string[];
  localStorage: Stored;
  close(): void;
}

const storagePath = '/.local-storage';
const storagePage = `<!doctype html><p>Local storage</p><script>
const request = new XMLHttpRequest();
request.open('POST', location.href, false);
request.send(JSON.stringify({ ...localStorage }));
</script>`;

/** `script`, if given, is added to every page. */
export async function startRecorder(port: number, script?: string): Promise<Recorder> {
  async function relay(reply: IncomingMessage, response: ServerResponse): Promise<void> {
    const { statusCode = 502, headers } = reply;
    if (!script || !headers['content-type']?.startsWith('text/html')) {
      pipeline(reply, response.writeHead(statusCode, headers), () => undefined);
      return;
    }
    const page = (await buffer(reply)).toString().replace(/<head>/i, (head) => `${head}<script>${script}</script>`);
    const { 'content-length': _length, 'transfer-encoding': _encoding, ...kept } = headers;
    response.writeHead(statusCode, kept).end(page);
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url: path, headers } = incoming;
    if (path === storagePath) {
      if (method === 'POST') recorder.localStorage = (await json(incoming)) as Stored;
      response.setHeader('content-type', 'text/html').end(storagePage);
      return;
    }
    recorder.requests.push(`${method} ${path}`);
    const plain = { ...headers, 'accept-encoding': 'identity', connection: 'close' };
    const outgoing = request({ host: '127.0.0.1', port, method, path, headers: plain, agent: false });
    incoming.pipe(outgoing.on('error', () => response.destroy()));
    const [reply] = (await once(outgoing, 'response')) as [IncomingMessage];
    delete reply.headers.connection;
    await relay(reply, response);
  }

  const server = createServer((incoming, response) => answer(incoming, response).catch(() => response.destroy()));
  server.keepAliveTimeout = 0;
  server.on('upgrade', ({ method, url, headers }, socket) => {
    const upstream = connect(port, '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`${method} ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, upstream, socket, () => undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const recorder: Recorder = {
    url,
    storageUrl: url + storagePath,
    requests: [],
    localStorage: {},
    close: () => server.close().closeAllConnections(),
  };
  return recorder;
}
