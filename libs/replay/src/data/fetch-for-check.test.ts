import { once } from 'node:events';
import { createServer } from 'node:http';
import { create } from '@bufbuild/protobuf';
import { TargetSchema } from '@qa-agent/proto';
import { expect, onTestFinished, test } from 'vitest';
import { Lease } from '../lease/lease.ts';
import { fetchForCheck } from './fetch-for-check.ts';

test("a check gets the token that it asked for, and none of the test's secrets", async () => {
  const token = 'f3A9c2E71b04D8a6f3A9c2E71b04D8a6';
  const server = createServer((_, response) =>
    response.end(JSON.stringify({ access_token: token, note: 'open sesame' })),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const lease = new Lease({
    device: { hideFromVideo() {} },
    target: create(TargetSchema, { proxy: 'none' }),
    secrets: new Map([['WORD', 'open sesame']]),
  });
  const asked = { url: `http://127.0.0.1:${server.address().port}`, method: 'GET', headers: {} };
  const { body } = await fetchForCheck(lease, asked, new AbortController().signal);
  expect(JSON.parse(body)).toEqual({ access_token: token, note: '${secret.WORD}' });
  expect(lease.redact(body)).not.toContain(token);
});
