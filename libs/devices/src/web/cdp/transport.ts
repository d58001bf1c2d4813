// Carries DevTools messages, over the pipes of a browser that we started or a socket to one that a driver did.
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';

export interface Transport {
  send(message: string): void;
  listen(onMessage: (message: string) => void, onClose: () => void): void;
  /** For a transport that carries only the events that it is asked for. */
  subscribe?(sessionId: string, events: string[]): void;
  close(): void;
}

/** Each message ends with a NUL. */
export function overPipes(toBrowser: Writable, fromBrowser: Readable): Transport {
  // A broken pipe also closes, which is what counts.
  for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => undefined);
  return {
    send: (message) => toBrowser.write(`${message}\0`),
    listen(onMessage, onClose): void {
      let unfinished = '';
      fromBrowser.setEncoding('utf8').on('close', onClose);
      fromBrowser.on('data', (chunk: string) => {
        const messages = chunk.split('\0');
        messages[0] = unfinished + messages[0];
        unfinished = messages.pop() ?? '';
        for (const message of messages) onMessage(message);
      });
    },
    close: () => toBrowser.end(),
  };
}

export async function overSocket(port: number): Promise<Transport> {
  const [{ WebSocket }, reply] = await Promise.all([import('ws'), fetch(`http://127.0.0.1:${port}/json/version`)]);
  const { webSocketDebuggerUrl } = (await reply.json()) as { webSocketDebuggerUrl: string };
  const socket = new WebSocket(webSocketDebuggerUrl, { perMessageDeflate: false });
  await once(socket, 'open');
  return {
    send: (message) => socket.send(message),
    listen(onMessage, onClose): void {
      socket.on('message', (data) => onMessage(data.toString()));
      socket.on('close', onClose).on('error', onClose);
    },
    close: () => socket.close(),
  };
}
