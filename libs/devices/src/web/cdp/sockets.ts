// Logs each frame that a page sends over a socket as a call, which the frame with its id answers, or else the next one.
import type { NetworkCall } from '../../device/index.ts';
import type { BrowserLogs } from '../browser-logs.ts';
import type { EventHandlers } from './connection.ts';
import { idsIn } from './frame-ids.ts';

const longestHeartbeat = 200;
// Engine.IO and Firebase send a digit, and SignalR its message type 6.
const heartbeat = /^\d?$|\b(ping|pong|heartbeat|keep-?alive|ka)\b|^\{"type":6\}/i;
const isHeartbeat = (payload: string): boolean => payload.length < longestHeartbeat && heartbeat.test(payload);

// With no id to go by, any frame this soon after may be the real reply.
const lateReplyMs = 5000;
const mostAwaited = 1000;

interface Socket {
  url: string;
  source: string | undefined;
  byId: Map<string, NetworkCall[]>;
  withoutId: NetworkCall[];
}

function end(call: NetworkCall, outcome: Partial<NetworkCall>): void {
  Object.assign(call, { pending: false, endedAtMs: Date.now() }, outcome);
}

export function socketHandlers(logs: BrowserLogs): EventHandlers {
  const sockets = new Map<string, Socket>();
  return {
    'Network.webSocketCreated': ({ requestId, url, initiator }) => {
      const source = initiator?.stack?.callFrames.find((frame) => frame.url)?.url;
      sockets.set(requestId, { url, source, byId: new Map(), withoutId: [] });
    },
    'Network.webSocketFrameSent': ({ requestId, response: { payloadData, opcode } }) => {
      const socket = sockets.get(requestId);
      if (!socket || isHeartbeat(payloadData)) return;
      const call = logs.addCall('SOCKET', socket.url, 'socket');
      call.sources = socket.source ? [socket.source] : undefined;
      if (opcode === 1) logs.setBody(call, payloadData);
      const [id] = idsIn(payloadData, 'sent');
      if (id === undefined) socket.withoutId.push(call);
      else if (socket.byId.has(id)) socket.byId.get(id)?.push(call);
      else socket.byId.set(id, [call]);
    },
    'Network.webSocketFrameReceived': ({ requestId, response: { payloadData } }) => {
      const socket = sockets.get(requestId);
      if (!socket) return;
      for (const id of socket.byId.size > 0 ? idsIn(payloadData, 'received') : []) {
        for (const call of socket.byId.get(id) ?? []) {
          logs.setBody(call, payloadData, 'reply');
          end(call, { status: 200 });
        }
        socket.byId.delete(id);
      }
      if (isHeartbeat(payloadData)) return;
      const isRecent = ({ startedAtMs }: NetworkCall): boolean => Date.now() - startedAtMs < lateReplyMs;
      for (const call of socket.withoutId) if (call.pending || isRecent(call)) end(call, { status: 200 });
      socket.withoutId = socket.withoutId.filter(isRecent).slice(-mostAwaited);
    },
    'Network.webSocketClosed': ({ requestId }) => {
      const socket = sockets.get(requestId);
      for (const call of socket ? [socket.withoutId, ...socket.byId.values()].flat() : [])
        if (call.pending) end(call, {});
      sockets.delete(requestId);
    },
  };
}
