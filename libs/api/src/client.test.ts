import { afterEach, expect, test, vi } from 'vitest';
import { createApi } from './client.ts';

const failure = (status, reason) => new Error(`${status} ${reason}`);
const api = createApi({ server: 'http://127.0.0.1', project: 'shop', headers: { authorization: 'Bearer t' }, failure });

function answering(...replies) {
  const fetch = vi.fn(async () => replies.shift() ?? Promise.reject(new TypeError('fetch failed')));
  vi.stubGlobal('fetch', fetch);
  return fetch;
}
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('a value stays within its place in the address, and an empty one is left out of the query', () => {
  expect(api.url('GET runs/{run}/report.html', { run: 'a/b?c', query: { test: 0 } })).toBe(
    'http://127.0.0.1/v1/projects/shop/runs/a%2Fb%3Fc/report.html?test=0',
  );
  expect(api.url('GET runs', { query: { before: '', limit: undefined } })).toBe(
    'http://127.0.0.1/v1/projects/shop/runs',
  );
  expect(api.url('GET /v1/devices')).toBe('http://127.0.0.1/v1/devices');
});

test("sends the route's method and a JSON body", async () => {
  const fetch = answering(new Response(null, { status: 204 }));
  expect(await api('PUT secrets/{name}', { name: 'KEY', body: { value: 'v' } })).toBeUndefined();
  expect(fetch.mock.calls[0][1]).toMatchObject({
    method: 'PUT',
    headers: { authorization: 'Bearer t', 'content-type': 'application/json' },
    body: '{"value":"v"}',
  });
});

test('waits out an outage only when told to, and never repeats what was refused', async () => {
  vi.useFakeTimers();
  answering();
  await expect(api('GET holds')).rejects.toThrow('0 undefined');

  answering(Response.json({}, { status: 503 }), Response.json({}, { status: 429 }), Response.json({ holds: [] }));
  const patient = api('GET holds', { patienceMs: 5000 });
  await vi.advanceTimersByTimeAsync(5000);
  expect(await patient).toEqual({ holds: [] });

  const fetch = answering(Response.json({ error: 'no' }, { status: 403 }));
  await expect(api('GET holds', { patienceMs: 5000 })).rejects.toThrow('403 no');
  expect(fetch).toHaveBeenCalledTimes(1);
});
