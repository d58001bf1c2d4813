import { expect, test } from 'vitest';
import { serve } from '../harness/site.ts';
import { button, expectHits, runOn } from './steps.ts';

test('a strict content security policy', () =>
  expectHits(
    {
      '/': (_, response) => {
        response.setHeader('content-security-policy', "default-src 'none'; require-trusted-types-for 'script'");
        return '<form method=post action=/hit?sent><input aria-label=Name><button>Send</button></form>';
      },
    },
    ['{ type: Ada, into: Name }', 'tap: Send'],
    ['sent'],
  ));

test('a page that replaces globals', () =>
  expectHits(
    `<script>Array.prototype.toJSON = function () { return 'broken' }; Object.prototype.toJSON = () => 'broken';
      JSON.stringify = () => ''; JSON = Promise = Map = Set = Text = Range = Element = Node = undefined;
      Array.from = () => []; Array.prototype.extra = 1; setTimeout = requestAnimationFrame = () => 0</script>${button('Save')}`,
    ['tap: Save', 'see: done'],
    ['Save'],
  ));

test('an alert during load, and a question before leaving', () =>
  expectHits(
    {
      '/': `<script>alert('Welcome'); onbeforeunload = (event) => event.preventDefault()</script>
        <a href="/next">Leave</a>${button('Stay')}`,
      '/next': button('Arrived'),
    },
    [
      'see: Welcome',
      'dialog: accept',
      'tap: Leave',
      'dialog: dismiss',
      'tap: Stay',
      'open: /next',
      'dialog: accept',
      'tap: Arrived',
    ],
    ['Stay', 'Arrived'],
  ));

test('basic authentication, by a header or in the address', async () => {
  const site = await serve({
    '/': ({ headers }, response) => {
      if (headers.authorization === `Basic ${btoa('ada:pw')}`) return button('Enter');
      return void response.writeHead(401, { 'www-authenticate': 'Basic' }).end('Who are you?');
    },
  });
  const header = `headers: { Authorization: "Basic ${btoa('ada:pw')}" }`;
  expect((await runOn(site, ['tap: Enter'], header)).verdict).toBe('passed');
  expect((await runOn({ ...site, url: site.url.replace('//', '//ada:pw@') }, ['tap: Enter'])).verdict).toBe('passed');
  expect(site.hits).toEqual(['Enter', 'Enter']);
  expect((await runOn(site, ['{ see: Enter, timeout: 300ms }'])).verdict).not.toBe('passed');
});

test('a hash router', () =>
  expectHits(
    `<a href="#/jobs">Jobs</a><h1>Home</h1><script>onhashchange = () => hit($('h1').textContent = location.hash || 'Home')</script>`,
    ['tap: Jobs', 'see: "#/jobs"', 'open: "/#/saved"', 'see: "#/saved"', 'back', 'see: "#/jobs"'],
    ['#/jobs', '#/saved', '#/jobs'],
  ));

test('a service worker answers, until a mock does', () =>
  expectHits(
    {
      '/': `<button hidden onclick="fetch('/data').then((reply) => reply.text()).then((text) => { hit(text); this.after(' ' + text) })">Load</button>
        <script>navigator.serviceWorker.register('/worker.js'); navigator.serviceWorker.oncontrollerchange = () => $('button').hidden = false</script>`,
      '/worker.js': (_, response) =>
        response.setHeader('content-type', 'text/javascript').end(`onactivate = () => clients.claim();
          onfetch = (event) => { if (event.request.url.endsWith('/data')) event.respondWith(new Response('cached')) }`),
    },
    ['{ tap: Load, timeout: 30s }', 'see: cached', '{ mock: GET /data, body: mocked }', 'tap: Load', 'see: mocked'],
    ['cached', 'mocked'],
  ));

test('windows opened by script, with an address and without', () =>
  expectHits(
    {
      '/': `<button onclick="window.open('/popup', '', 'width=400,height=300')">Link</button>
        <button onclick="const page = window.open().document; page.write('<button onclick=&quot;opener.hit(2);window.close()&quot;>Print</button>'); page.close()">Preview</button>`,
      '/popup': '<button onclick="opener.hit(1);window.close()">Allow</button>',
    },
    ['tap: Link', 'tap: Allow', 'tap: Preview', 'tap: Print', 'see: Link'],
    ['1', '2'],
  ));
