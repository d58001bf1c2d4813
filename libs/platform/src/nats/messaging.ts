import { create, type MessageInitShape } from '@bufbuild/protobuf';
import { NoticeSchema, toStoredJson } from '@qa-agent/proto';
import { Unavailable } from '@qa-agent/proto/rpc';
import { dayMs } from '@qa-agent/text/time';
import { connect, Events, type JetStreamClient, type JetStreamManager, type MsgHdrs, nanos } from 'nats';
import { log } from '../telemetry/index.ts';
import { streams, subjects } from './subjects.ts';

export interface Messaging {
  jetStream: JetStreamClient;
  manager: JetStreamManager;
  /** Resolves once JetStream has stored the message. It drops a second one with the same id. */
  publish(subject: string, data: Uint8Array | string, options?: { id?: string; headers?: MsgHdrs }): Promise<void>;
  announce(
    notice: MessageInitShape<typeof NoticeSchema> & { id: string; project: string; type: string },
  ): Promise<void>;
  onReconnect(listener: () => void): void;
  close(): Promise<void>;
}

const streamNotFound = 10059;
const noRoom = 10047;

/** A stream keeps what an operator has given it, such as more replicas or other limits. */
async function addStreams(manager: JetStreamManager): Promise<void> {
  for (const { name, subjects, days, megabytes } of Object.values(streams)) {
    const { config, state } = await manager.streams.info(name).catch((error) => {
      if (error?.api_error?.err_code !== streamNotFound) throw error;
      return manager.streams.add({ name, subjects, max_age: nanos(days * dayMs), duplicate_window: nanos(600_000) });
    });
    if (config.max_bytes > 0) continue;
    // No less than it holds, so that setting the limit drops nothing.
    await manager.streams.update(name, { max_bytes: Math.max(megabytes * 2 ** 20, state.bytes) }).catch((error) => {
      if (error?.api_error?.err_code !== noRoom) throw error;
      log.warn({ stream: name, megabytes }, "NATS has too little room, so only the server's own limit bounds a stream");
    });
  }
}

/** Takes one or more URLs with commas between them. The first may hold `token@` or `user:password@`. */
export async function connectMessaging(urls: string): Promise<Messaging> {
  const servers = urls.split(',').map((url) => new URL(url));
  const [user, pass] = [servers[0]?.username, servers[0]?.password].map((part) => decodeURIComponent(part ?? ''));
  const connection = await connect({
    servers: servers.map(({ host }) => host),
    ...(pass ? { user, pass } : { token: user || undefined }),
    ...(servers[0]?.protocol === 'tls:' && { tls: {} }),
    maxReconnectAttempts: -1,
    reconnectTimeWait: 500,
    pingInterval: 20_000,
  });
  const [jetStream, manager] = [connection.jetstream(), await connection.jetstreamManager()];
  await addStreams(manager);

  const publish: Messaging['publish'] = async (subject, data, { id, headers } = {}) => {
    await jetStream.publish(subject, data, { msgID: id, headers }).catch((error) => {
      throw new Unavailable('NATS cannot be reached', error);
    });
  };
  return {
    jetStream,
    manager,
    publish,
    announce: (notice) =>
      publish(subjects.notice(notice.project, notice.type), toStoredJson(NoticeSchema, create(NoticeSchema, notice)), {
        id: notice.id,
      }),
    async onReconnect(listener): Promise<void> {
      for await (const { type } of connection.status()) if (type === Events.Reconnect) listener();
    },
    close: () => connection.close(),
  };
}
