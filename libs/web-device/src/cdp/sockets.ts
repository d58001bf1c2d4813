// Logs each frame that a page sends over a socket as a call, which the next frame from the server answers.
import type { NetworkCall } from '@qa-agent/device';
import type { BrowserLogs } from '../browser-logs.ts';
import type { EventHandlers } from './connection.ts';

const longestHeartbeat = 200;
// Engine.IO and Firebase send a digit, and SignalR its message type 6.
const heartbeat = /^\d?$|\b(ping|pong|heartbeat|keep-?alive|ka)\b|^\{"type":6\}/i;
const isHeartbeat = (payload: string): boolean => payload.length < longestHeartbeat && heartbeat.test(payload);

export function socketHandlers(logs: BrowserLogs): EventHandlers {
  const sockets = new Map<string, { url: string; source: string | undefined; unanswered: NetworkCall[] }>();
  function answer(requestId: string, outcome: Partial<NetworkCall>): void {
    for (const call of sockets.get(requestId)?.unanswered.splice(0) ?? [])
      Object.assign(call, { pending: false, endedAtMs: Date.now() }, outcome);
  }
  return {
    'Network.webSocketCreated': ({ requestId, url, initiator }) => {
      const source = initiator?.stack?.callFrames.find((frame) => frame.url)?.url;
      sockets.set(requestId, { url, source, unanswered: [] });
    },
    'Network.webSocketFrameSent': ({ requestId, response: { payloadData, opcode } }) => {
      const socket = sockets.get(requestId);
      if (!socket || isHeartbeat(payloadData)) return;
      const call = logs.addCall('SOCKET', socket.url, 'socket');
      call.sources = socket.source ? [socket.source] : undefined;
      if (opcode === 1) logs.setBody(call, payloadData);
      socket.unanswered.push(call);
    },
    'Network.webSocketFrameReceived': ({ requestId, response: { payloadData } }) => {
      if (!isHeartbeat(payloadData)) answer(requestId, { status: 200 });
    },
    'Network.webSocketClosed': ({ requestId }) => {
      answer(requestId, {});
      sockets.delete(requestId);
    },
  };
}
