import { create, type DescMethod, type DescService, type Message } from '@bufbuild/protobuf';
import { credentials, Client as GrpcClient, Metadata, type ServiceError, status } from '@grpc/grpc-js';
import { type CallContext, type Client, Unavailable } from '@qa-agent/proto/rpc';
import { currentTraceparent } from '../telemetry/index.ts';
import { definitionOf, errorNameKey, type Fields, messageLimit, projectKey, type Security } from './wire.ts';

export interface Channel {
  client<Desc extends DescService>(desc: Desc, deadlineMs: number): Client<Desc>;
  close(): void;
}

const channelOptions = {
  ...messageLimit,
  'grpc.service_config': JSON.stringify({ loadBalancingConfig: [{ round_robin: {} }] }),
  'grpc.service_config_disable_resolution': 1,
  'grpc.initial_reconnect_backoff_ms': 250,
  'grpc.max_reconnect_backoff_ms': 2000,
  'grpc.dns_min_time_between_resolutions_ms': 5000,
  // A host that vanishes closes no connection.
  'grpc.keepalive_time_ms': 20_000,
  'grpc.keepalive_timeout_ms': 20_000,
  'grpc.enable_http_proxy': 0,
  'grpc.use_local_subchannel_pool': 1,
};
const longestUseMs = 5 * 60_000;

interface Line {
  channel: GrpcClient;
  openedAtMs: number;
  calls: number;
}

function errorOf({ code, details, metadata }: ServiceError, { parent }: DescMethod): Error {
  const name = metadata.get(errorNameKey)[0]?.toString();
  if (name) return Object.assign(new Error(details), { name });
  if (code === status.DEADLINE_EXCEEDED) return new Error(`${parent.name} did not answer in time`);
  const isBroken = [status.UNAVAILABLE, status.CANCELLED, status.INTERNAL].includes(code);
  return isBroken ? new Unavailable(`${parent.name} cannot be reached`) : new Error(`${parent.name}: ${details}`);
}

/** Calls take turns over every address that the target has: a name's DNS records, or `ipv4:a:1,b:2`. */
export function connectGrpc(target: string, { tokens, tls }: Security): Channel {
  const secured = tls ? credentials.createSsl(tls.ca, tls.key, tls.cert) : credentials.createInsecure();
  const open = (): Line => ({
    channel: new GrpcClient(target, secured, channelOptions),
    openedAtMs: Date.now(),
    calls: 0,
  });
  let current = open();

  // A new channel looks the name up again, and so finds new replicas. A server's limit on a connection's age would do
  // that too, but grpc-js then cuts the calls in flight at its next keepalive ping.
  function takeLine(): Line {
    if (Date.now() - current.openedAtMs > longestUseMs) {
      if (current.calls === 0) current.channel.close();
      current = open();
    }
    current.calls += 1;
    return current;
  }

  function call(
    method: DescMethod,
    request: Fields,
    { signal, project }: CallContext,
    deadlineMs: number,
  ): Promise<unknown> {
    const { path, requestSerialize, responseDeserialize } = definitionOf(method);
    const metadata = new Metadata();
    metadata.set('authorization', `Bearer ${tokens[0]}`);
    if (project) metadata.set(projectKey, project);
    const traceparent = currentTraceparent();
    if (traceparent) metadata.set('traceparent', traceparent);
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const [message, options] = [create(method.input, request), { deadline: Date.now() + deadlineMs }];
      const line = takeLine();
      const cancel = (): void => pending.cancel();
      const settle = (error: ServiceError | null, response?: Message): void => {
        signal.removeEventListener('abort', cancel);
        if (--line.calls === 0 && line !== current) line.channel.close();
        if (error) reject(signal.aborted ? signal.reason : errorOf(error, method));
        else resolve(response);
      };
      const pending = line.channel.makeUnaryRequest(
        path,
        requestSerialize,
        responseDeserialize,
        message,
        metadata,
        options,
        settle,
      );
      signal.addEventListener('abort', cancel);
    });
  }

  return {
    client<Desc extends DescService>(desc: Desc, deadlineMs: number): Client<Desc> {
      const methods = desc.methods.map((method) => [
        method.localName,
        (request: Fields, context: CallContext) => call(method, request, context, deadlineMs),
      ]);
      return Object.fromEntries(methods) as Client<Desc>;
    },
    close: () => current.channel.close(),
  };
}
