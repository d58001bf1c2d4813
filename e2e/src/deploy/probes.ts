import { connect } from 'node:net';
import { Client, credentials } from '@grpc/grpc-js';
import type { Probe } from './manifests.ts';

// grpc.health.v1.HealthCheckResponse with the status SERVING. The request for the whole server is empty.
const serving = Buffer.from([0x08, 0x01]);
const asIs = (bytes: Buffer): Buffer => bytes;

function isServing(port: number): Promise<boolean> {
  const options = { 'grpc.use_local_subchannel_pool': 1, 'grpc.enable_http_proxy': 0 };
  const client = new Client(`127.0.0.1:${port}`, credentials.createInsecure(), options);
  return new Promise((resolve) =>
    client.makeUnaryRequest('/grpc.health.v1.Health/Check', asIs, asIs, Buffer.alloc(0), (_, reply) => {
      client.close();
      resolve(reply?.equals(serving) ?? false);
    }),
  );
}

/** Probes as the kubelet does. `localPort` takes a container's port, by name or number. */
export async function passes(probe: Probe, localPort: (port: string | number) => number): Promise<boolean> {
  const { grpc, httpGet, tcpSocket } = probe;
  if (grpc) return isServing(localPort(grpc.port));
  if (httpGet) {
    const url = `http://127.0.0.1:${localPort(httpGet.port)}${httpGet.path}`;
    return (await fetch(url).catch(() => undefined))?.ok ?? false;
  }
  const port = localPort(tcpSocket?.port ?? '');
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
    socket.on('error', () => resolve(false));
  });
}
