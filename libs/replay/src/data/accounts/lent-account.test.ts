import { once } from 'node:events';
import { createServer } from 'node:http';
import { create } from '@bufbuild/protobuf';
import { AccountSchema, DataRequestSchema } from '@qa-agent/proto';
import { expect, onTestFinished, test } from 'vitest';
import { resetAccount } from './lent-account.ts';

test("a reset goes through the target's proxy, with its secret", async () => {
  const asked = [];
  const proxy = createServer(({ url, headers }, response) => {
    asked.push([url, headers['proxy-authorization']]);
    response.writeHead(204, { connection: 'close' }).end();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const host = `127.0.0.1:${proxy.address().port}`;
  const route = { proxy: `http://ada:\${secret.PROXY}@${host}`, proxyBypass: [], acceptInsecureCerts: false };
  const reset = [create(DataRequestSchema, { method: 'POST', url: '/reset/${account.name}' })];
  const account = create(AccountSchema, { name: 'bob' });
  expect(await resetAccount(account, reset, { url: `http://${host}`, route }, async () => 'p@ss')).toBeUndefined();
  expect(asked).toEqual([[`http://${host}/reset/bob`, `Basic ${btoa('ada:p@ss')}`]]);
});
