import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { credentials, makeGenericClientConstructor } from '@grpc/grpc-js';
import { DevicePoolService } from '@qa-agent/proto';
import { service as health } from 'grpc-health-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import which from 'which';
import { connectGrpc } from './client.ts';
import { GrpcServer } from './server.ts';

const context = { signal: new AbortController().signal };
const patiently = { timeout: 60_000 };

async function serve(reserve, security = { tokens: ['old', 'new'] }) {
  const server = new GrpcServer(security);
  server.add(DevicePoolService, { reserve });
  const port = await server.listen('127.0.0.1:0');
  onTestFinished(() => server.close());
  return { server, port, address: `127.0.0.1:${port}` };
}

function client(target, security = { tokens: ['new'] }, deadlineMs = 60_000) {
  const channel = connectGrpc(target, security);
  onTestFinished(() => channel.close());
  return channel.client(DevicePoolService, deadlineMs);
}

test('calls take turns over replicas, and go on when one stops', async () => {
  const replicas = await Promise.all(['a', 'b'].map((leaseId) => serve(async () => ({ leaseId }))));
  const pool = client(`ipv4:${replicas.map(({ address }) => address)}`);
  const twoCalls = async () =>
    [await pool.reserve({}, context), await pool.reserve({}, context)].map(({ leaseId }) => leaseId).sort();
  await expect.poll(twoCalls, patiently).toEqual(['a', 'b']);
  await replicas[0].server.close();
  await expect.poll(twoCalls, patiently).toEqual(['b', 'b']);
  await replicas[1].server.close();
  await expect(pool.reserve({}, context)).rejects.toMatchObject({ name: 'Unavailable' });
});

test('a call in flight outlives the replacement of its channel', async () => {
  const answers = [];
  const { address } = await serve(({ attemptId }) =>
    attemptId ? new Promise((answer) => answers.push(answer)) : Promise.resolve({ leaseId: 'quick' }),
  );
  const pool = client(address);
  const slow = pool.reserve({ attemptId: 'slow' }, context);
  await expect.poll(() => answers, patiently).toHaveLength(1);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
  onTestFinished(() => clock.mockRestore());
  expect(await pool.reserve({}, context)).toMatchObject({ leaseId: 'quick' });
  answers[0]({ leaseId: 'slow' });
  expect([await slow, await pool.reserve({}, context)]).toMatchObject([{ leaseId: 'slow' }, { leaseId: 'quick' }]);
});

test('an error keeps its name and text, and a call its project; health needs no token', async () => {
  const { address } = await serve((_, { project }) =>
    Promise.reject(Object.assign(new Error(`${project} “é”\n`), { name: 'DeviceLost' })),
  );
  await expect(client(address).reserve({}, { ...context, project: 'shop' })).rejects.toMatchObject({
    name: 'DeviceLost',
    message: 'shop “é”\n',
  });
  const probe = new (makeGenericClientConstructor(health, 'Health'))(address, credentials.createInsecure());
  onTestFinished(() => probe.close());
  expect(await promisify(probe.Check).call(probe, { service: '' })).toEqual({ status: 'SERVING' });
});

test('cancelling reaches the handler, and a call with no answer ends at its deadline', async () => {
  const signals = [];
  const { address } = await serve((_, { signal }) => signals.push(signal) && once(signal, 'abort'));
  const caller = new AbortController();
  const cancelled = client(address).reserve({}, caller);
  await expect.poll(() => signals, patiently).toHaveLength(1);
  caller.abort(new Error('enough'));
  await expect(cancelled).rejects.toThrow('enough');
  await expect.poll(() => signals[0].aborted, patiently).toBe(true);
  await expect(client(address, undefined, 50).reserve({}, context)).rejects.toThrow('did not answer in time');
});

test.skipIf(!which.sync('openssl', { nothrow: true }))('with TLS, the token alone is not enough', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'qa-tls-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const [cert, key] = ['cert', 'key'].map((name) => readFileSync(join(folder, name)));
  const security = { tokens: ['new'], tls: { ca: cert, cert, key } };
  const target = `localhost:${(await serve(async () => ({ leaseId: 'a' }), security)).port}`;
  expect(await client(target, security).reserve({}, context)).toMatchObject({ leaseId: 'a' });
  await expect(client(target, { ...security, tls: { ca: cert } }).reserve({}, context)).rejects.toThrow(
    'cannot be reached',
  );
});
