// Real browsers behind a broker's wall. The cluster's own server is played by one that the test starts.
import { create } from '@bufbuild/protobuf';
import { createWebDevices } from '@qa-agent/devices/web';
import { TargetSchema } from '@qa-agent/proto';
import { afterAll, expect, test, vi } from 'vitest';
import { readPlaces } from '../../../services/device-broker/src/wall/places.ts';
import { createResolver } from '../../../services/device-broker/src/wall/resolve.ts';
import { Tunnels } from '../../../services/device-broker/src/wall/tunnels.ts';
import { Wall } from '../../../services/device-broker/src/wall/wall.ts';
import { walled } from '../../../services/device-broker/src/wall/walled.ts';
import { listen } from '../harness/listener.ts';
import { serve } from '../harness/site.ts';
import { hasFirefox } from './devices.ts';

const browsers = createWebDevices({ programs: {} });
afterAll(() => browsers.close());

function openBehindWall(closed, settings) {
  const wall = new Wall(readPlaces({ QA_AGENT_CLOSED_ADDRESSES: closed }, []), createResolver(), async () => false);
  const sizes = { viewportWidth: 800, viewportHeight: 600, pixelRatio: 1, locale: 'en-US' };
  return walled(browsers.open, new Tunnels(wall, {}), 'shop')(create(TargetSchema, { ...sizes, ...settings }));
}

const script = (code) => (_, response) => void response.setHeader('content-type', 'text/javascript').end(code);

test.for(['chromium', 'firefox'])(
  '%s reaches its app, and in no way a server of the cluster',
  async (browser, { skip }) => {
    skip(browser === 'firefox' && !hasFirefox);
    const [inner, gone] = [await listen(), await listen()];
    await gone.close();
    const tryIt = (way) =>
      `fetch('${inner.url}', { mode: 'no-cors' }).then(() => 'reached', () => 'refused').then((how) => fetch('/hit?${way} ' + how))`;
    const app = await serve({
      '/': `<iframe src="${inner.url}"></iframe><img src="${inner.url.replace('127.0.0.1', 'localhost')}"><script>
      ${tryIt('page')};
      new Worker('/worker.js');
      new SharedWorker('/shared.js');
      navigator.serviceWorker.register('/service.js');
      navigator.sendBeacon('${inner.url}');
      new WebSocket('${inner.url.replace('http', 'ws')}').onerror = () => hit('socket refused');
    </script>`,
      '/worker.js': script(tryIt('worker')),
      '/shared.js': script(tryIt('shared')),
      '/service.js': script(tryIt('service')),
      '/away': (_, response) => void response.writeHead(302, { location: inner.url }).end(),
    });
    const device = await openBehindWall(inner.url, { url: app.url, browser });
    const open = (url) => device.act({ kind: 'open', url });
    try {
      expect(await open(app.url)).toEqual({ outcome: 'delivered' });
      const all = ['page', 'service', 'shared', 'socket', 'worker'].map((way) => `${way} refused`);
      await vi.waitFor(() => expect(app.hits.toSorted()).toEqual(all), 30_000);
      expect(device.logs.calls.map(({ failure }) => failure)).toContain('net::ERR_CLOSED_BY_CLUSTER');
      const failures = [
        [inner.url, 'net::ERR_CLOSED_BY_CLUSTER'],
        [`${app.url}/away`, 'net::ERR_CLOSED_BY_CLUSTER'],
        // As with no wall, or an app that is down would read as a broken proxy.
        [gone.url, 'net::ERR_CONNECTION_REFUSED'],
      ];
      for (const [url, failure] of failures) {
        const before = device.logs.calls.length;
        const { why } = await open(url);
        const failed = () => device.logs.calls.slice(before).flatMap((call) => call.failure ?? []);
        await expect.poll(failed, { timeout: 30_000 }).toContain(failure);
        // Firefox may take its own error page for the page that was asked for.
        if (browser === 'chromium') expect(why).toContain(failure);
      }
      await open(`${app.url}/hit?still`);
      await expect.poll(() => app.hits, { timeout: 30_000 }).toContain('still');
      expect(inner.connections).toBe(0);
    } finally {
      await device.close();
    }
  },
  120_000,
);

test('a grid is reached, but is no way to a server of the cluster', async () => {
  const inner = await listen();
  const asked = [];
  const answer = (value) => (request, response) => {
    asked.push(request.method);
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ value }));
  };
  const capabilities = { browserName: 'chrome', webSocketUrl: inner.url.replace('http', 'ws') };
  const grid = await serve({
    '/offers/session': answer({ sessionId: 'one', capabilities }),
    '/offers/session/one/window': answer('main'),
    '/offers/session/one': answer(null),
    '/redirects/session': (_, response) => void response.writeHead(307, { location: inner.url }).end(),
  });
  for (const gridUrl of [inner.url, `${grid.url}/redirects`])
    await expect(openBehindWall(inner.url, { gridUrl })).rejects.toThrow('gave no browser');
  await expect(openBehindWall(inner.url, { gridUrl: `${grid.url}/offers` })).rejects.toThrow('did not open');
  expect([asked, inner.connections]).toEqual([['POST', 'GET', 'DELETE'], 0]);
}, 120_000);
