import { expect, test } from 'vitest';
import { storingLargePayloads } from './large-payloads.ts';

test('a large payload travels as its key and comes back whole, and a small one is left alone', async () => {
  const stored = [];
  const codec = storingLargePayloads({
    put: async (data) => String(stored.push(data)),
    get: async (key) => stored[key - 1],
  });
  const metadata = { encoding: Buffer.from('json/plain') };
  const [small, large] = [1000, 3_000_000].map((size) => ({ metadata, data: Buffer.alloc(size, 'a') }));
  const sent = await codec.encode([small, large, { metadata }]);
  expect(sent.map(({ data }) => data?.length)).toEqual([1000, undefined, undefined]);
  const received = await codec.decode(sent);
  expect(received.map((payload) => payload.metadata)).toEqual([metadata, metadata, metadata]);
  expect([received[0].data === small.data, received[1].data.equals(large.data)]).toEqual([true, true]);
});
