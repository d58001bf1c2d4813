import { create } from '@bufbuild/protobuf';
import { MockSchema } from '@qa-agent/proto';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { serve } from '../harness/site.ts';
import { hasFirefox, openDevice, patiently, tapOn, textOn } from './devices.ts';

describe.for(['chromium', 'firefox'])('%s', (browser) => {
  beforeEach(({ skip }) => skip(browser === 'firefox' && !hasFirefox, 'Firefox or geckodriver is not installed'));

  test('logs what is sent, however it is sent, and the console', async () => {
    const site = await serve({
      '/': `<a href="/next">Leave</a><script>
        fetch('/fetch', { method: 'POST', body: 'Größe' });
        fetch('/fetch-blob', { method: 'POST', body: new Blob(['fetched blob']) });
        fetch('/huge', { method: 'POST', body: 'x'.repeat(600_000) });
        const xhr = new XMLHttpRequest(); xhr.open('POST', '/xhr'); xhr.send('a=1');
        navigator.sendBeacon('/beacon', 'text');
        navigator.sendBeacon('/beacon-blob', new Blob(['{"a":1}'], { type: 'application/json' }));
        new Image().src = '/pixel?e=view'; new Image().src = '/logo.png';
        addEventListener('pagehide', () => {
          navigator.sendBeacon('/bye', new Blob(['left']));
          fetch('/bye-fetch', { method: 'POST', body: 'gone', keepalive: true });
        });
        console.warn('low on', 3); throw new Error('broken');
      </script>`,
      '/next': 'Next',
    });
    const device = await openDevice(site.url, { browser });
    const sent = () =>
      device.logs.calls
        ?.filter(({ url }) => !url.includes('favicon'))
        .map(({ kind, url, body }) => `${kind} ${url.slice(site.url.length)} ${body ?? ''}`.trim())
        .sort();
    await expect.poll(sent, patiently).toContain('data /fetch-blob fetched blob');
    await tapOn(device, 'Leave');
    // Firefox does not tell a beacon from a call that a script waits for.
    const beacon = browser === 'firefox' ? 'data' : 'beacon';
    await expect
      .poll(sent, patiently)
      .toEqual(
        [
          `${beacon} /beacon text`,
          `${beacon} /beacon-blob {"a":1}`,
          `${beacon} /bye left`,
          'beacon /pixel?e=view',
          'data /bye-fetch gone',
          'data /fetch Größe',
          'data /fetch-blob fetched blob',
          'data /huge',
          'data /xhr a=1',
          'page /',
          'page /next',
        ].sort(),
      );
    expect(device.logs.console).toContainEqual(expect.objectContaining({ level: 'warning', text: 'low on 3' }));
    expect(device.logs.uncaughtErrors).toMatchObject([{ message: 'Error: broken' }]);
  });

  test('mocks a call to another origin, preflight included, and the later mock wins', async () => {
    const api = await serve({});
    const site = await serve(`<button onclick="fetch('${api.url}/jobs', { method: 'PUT', headers: { 'x-a': '1' } })
      .then((reply) => reply.json()).then((reply) => $('p').append(reply.says))">Load</button><p></p>`);
    const device = await openDevice(site.url, { browser });
    for (const says of ['early', 'late'])
      await device.mock?.(create(MockSchema, { method: 'PUT', url: '/jobs', json: true, body: `{"says":"${says}"}` }));
    await tapOn(device, 'Load');
    await expect.poll(() => textOn(device), patiently).toContain('late');
  });

  test('sends headers and cookies to the target only, even through a redirect', async () => {
    const seen: Record<string, unknown> = {};
    const other = await serve({
      '/': ({ headers }) => {
        seen.other = [headers['x-flag'], headers.cookie];
        return 'Other';
      },
    });
    const site = await serve({
      '/': ({ headers }, response) => {
        seen.own = [headers['x-flag'], headers.cookie];
        response.writeHead(302, { location: other.url.replace('127.0.0.1', 'localhost') }).end();
      },
    });
    await openDevice(site.url, { browser, headers: { 'X-Flag': 'on' }, cookies: { arm: 'b' } });
    await expect.poll(() => seen, patiently).toEqual({ own: ['on', 'arm=b'], other: [undefined, undefined] });
  });

  test('keeps links, redirects and popups to allowed origins', async () => {
    const [other, friend] = [await serve({}), await serve('Friend')];
    const site = await serve({
      '/': `<a href="${other.url}/hit?link">Link</a> <a href="/away">Redirect</a>
        <a target="_blank" href="${other.url}/hit?tab">Tab</a>
        <button onclick="window.open('${other.url}/hit?popup')">Popup</button> <a href="${friend.url}">Allowed</a>`,
      '/away': (_, response) => response.writeHead(302, { location: `${other.url}/hit?redirect` }).end(),
    });
    const device = await openDevice(site.url, { browser, allowedOrigins: [friend.url] });
    for (const [at, label] of ['Link', 'Redirect', 'Tab', 'Popup'].entries()) {
      await tapOn(device, label);
      await expect.poll(() => device.logs.blockedPages?.length, patiently).toBe(at + 1);
    }
    expect(await device.act({ kind: 'open', url: `${other.url}/hit?open` })).toMatchObject({ outcome: 'refused' });
    await tapOn(device, 'Allowed');
    await expect.poll(() => textOn(device), patiently).toContain('Friend');
    expect(other.hits).toEqual([]);
  });

  test('keeps downloads, also from a new tab', async () => {
    const site = await serve({
      '/': '<a href="/a" target="_blank">Export</a> <a download="b.txt" href="data:,second">Save</a>',
      '/a': (_, response) => response.setHeader('content-disposition', 'attachment; filename=a.csv').end('first'),
    });
    const device = await openDevice(site.url, { browser });
    const files = () => device.logs.downloads?.map(({ name, state }) => `${name} ${state}`);
    await tapOn(device, 'Export');
    await expect.poll(files, patiently).toEqual(['a.csv complete']);
    await tapOn(device, 'Save');
    await expect.poll(files, patiently).toEqual(['a.csv complete', 'b.txt complete']);
    expect(String(await device.logs.downloads?.[0]?.read())).toBe('first');
  });

  test('carries cookies, storage and IndexedDB to another device, and clears them', async () => {
    const site = await serve(`<button>Sign in</button><p></p><script>
      const opening = indexedDB.open('auth');
      opening.onupgradeneeded = () => opening.result.createObjectStore('users');
      const users = () => opening.result.transaction('users', 'readwrite').objectStore('users');
      opening.onsuccess = () => {
        users().get('me').onsuccess = ({ target }) =>
          $('p').append('[' + [document.cookie, localStorage.a, sessionStorage.b, target.result?.name].join('') + ']');
        $('button').onclick = () => {
          document.cookie = 'c=1'; localStorage.a = 'L'; sessionStorage.b = 'S';
          users().put({ name: 'Ada' }, 'me').onsuccess = () => $('p').append('Welcome');
        };
      };</script>`);
    const first = await openDevice(site.url, { browser });
    await expect.poll(() => textOn(first), patiently).toContain('[]');
    await tapOn(first, 'Sign in');
    await expect.poll(() => textOn(first), patiently).toContain('Welcome');
    const signedIn = await first.saveState?.();
    await first.close();
    const second = await openDevice(site.url, { browser });
    for (const [state, shown] of [
      [signedIn, '[c=1LSAda]'],
      [undefined, '[]'],
    ]) {
      await second.restoreState?.(state);
      await second.act({ kind: 'open', url: site.url });
      await expect.poll(() => textOn(second), patiently).toContain(shown);
    }
  });

  test('records a video without the frames that were hidden', async () => {
    const paint = (colour: string) => `<button onclick="document.body.style.background='${colour}'">${colour}</button>`;
    const site = await serve(paint('red') + paint('blue'));
    const device = await openDevice(site.url, { browser }, { recordVideo: true });
    const show = async (colour: string) => {
      await tapOn(device, colour);
      await device.screenshot();
      await new Promise((resolve) => setTimeout(resolve, 300));
    };
    await show('blue');
    device.hideFromVideo?.(true);
    await show('red');
    await show('blue');
    device.hideFromVideo?.(false);
    await device.act({ kind: 'open', url: site.url });
    await textOn(device);
    const { content } = (await device.video?.()) ?? {};
    const { pages = 1, format } = await sharp(content).metadata();
    const colours = [];
    for (let page = 0; page < pages; page++) {
      const { r, b } = (await sharp(content, { page }).stats()).dominant;
      colours.push(b < 100 ? 'red' : r < 100 ? 'blue' : 'white');
    }
    expect([format, ...new Set(colours.sort())]).toEqual(['webp', 'blue', 'white']);
  });
});
