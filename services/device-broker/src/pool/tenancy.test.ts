import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { Tenancy } from './tenancy.ts';

const waiting = new AbortController().signal;

test('a retry joins the call that a dead worker left running', async () => {
  const tenancy = new Tenancy('slot', Promise.resolve());
  const [worker, app] = [new AbortController(), new EventTarget()];
  const tap = vi.fn((signal) => once(app, 'reply', { signal }).then(() => 'tapped'));
  const first = tenancy.call('batch 1', worker.signal, tap);
  await vi.waitFor(() => expect(tap).toHaveBeenCalled());
  worker.abort();
  const retry = tenancy.call('batch 1', waiting, tap);
  app.dispatchEvent(new Event('reply'));
  expect([await first, await retry, tap.mock.calls.length]).toEqual(['tapped', 'tapped', 1]);
});

test('teardown starts only once the call that a cancelled test left has stopped', async () => {
  const tenancy = new Tenancy('slot', Promise.resolve());
  const [caller, order] = [new AbortController(), []];
  const wait = vi.fn((signal) => once(signal, 'abort').then(() => order.push('stopped')));
  const left = tenancy.call('batch 1', caller.signal, wait);
  await vi.waitFor(() => expect(wait).toHaveBeenCalled());
  caller.abort();
  await Promise.all([left, tenancy.call('batch 2', waiting, async () => order.push('teardown'))]);
  expect(order).toEqual(['stopped', 'teardown']);
});
