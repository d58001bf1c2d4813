// Every address here is a server that the test starts, or is never connected to.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { dispatcherOver } from '@qa-agent/devices';
import { expect, onTestFinished, test } from 'vitest';
import { watchOwnListeners } from './own-listeners.ts';
import { readPlaces } from './places.ts';
import { createResolver } from './resolve.ts';
import { Tunnels } from './tunnels.ts';
import { Wall } from './wall.ts';
import { walled } from './walled.ts';

const own = "it is one of the cluster's own addresses, which tests may not reach";
const direct = { proxy: '', proxyBypass: [] };

async function serve(handle = (_, response) => response.end('hello')) {
  const heard = [];
  const server = createServer((asked, response) => handle(asked, response, heard.push(asked.url)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { server, heard, port, at: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}` };
}

function wallOf(env, resolve = createResolver()) {
  const wall = new Wall(readPlaces(env, []), resolve, async () => false);
  const tunnels = new Tunnels(wall, {});
  async function get(url, { project = 'shop', route = direct, ...init } = {}) {
    const tunnel = await tunnels.of(project, route);
    return fetch(url, { ...init, dispatcher: await dispatcherOver(tunnel) }).then(
      (reply) => reply.text(),
      () => tunnel.causeOf(url) ?? 'failed elsewhere',
    );
  }
  const judge = (host, port) =>
    wall.admit({ host, port }).then(
      () => 'open',
      ({ message }) => message,
    );
  return { tunnels, get, judge };
}
const refusal = 'net::ERR_CLOSED_BY_CLUSTER';

test('an app on loopback is reached, and a server of the cluster by no spelling and no redirect', async () => {
  const inner = await serve();
  const app = await serve(({ url }, response) =>
    url === '/away' ? response.writeHead(302, { location: inner.url }).end() : response.end('hello'),
  );
  const { get, judge, tunnels } = wallOf({ QA_AGENT_TEMPORAL_UI_URL: inner.url });
  expect([await get(app.url), await get(`http://shop.localhost:${app.port}`)]).toEqual(['hello', 'hello']);
  expect([await get(inner.url), await get(`${app.url}/away`)]).toEqual([refusal, 'failed elsewhere']);
  const spellings = 'localhost A.LOCALHOST. 127.1 2130706433 0.0.0.0 127.0.0.2 :: ::1 ::ffff:7f00:1'.split(' ');
  for (const host of spellings) expect([host, await judge(host, inner.port)]).toEqual([host, own]);
  expect(inner.heard).toEqual([]);

  const neighbour = await tunnels.of('other', direct);
  expect(await get(app.url, { route: { proxy: neighbour.url, proxyBypass: [] } })).toBe(refusal);
  app.server.close().closeAllConnections();
  expect(await get(app.url)).toBe('net::ERR_CONNECTION_REFUSED');
});

test('a name is looked up once for a connection, so it cannot change in between', async () => {
  const app = await serve();
  const asked = [];
  const { get } = wallOf({}, async (host) =>
    asked.push(host) === 1 ? ['127.0.0.1'] : Promise.reject(new Error('gone')),
  );
  expect([await get(`http://app.localhost:${app.port}`), asked]).toEqual(['hello', ['app.localhost']]);
  expect(await get(`http://app.localhost:${app.port}`)).toBe('net::ERR_NAME_NOT_RESOLVED');
});

test('a host closes all its ports and a range all its hosts, but never loopback or a shared ingress', async () => {
  const names = { pods: ['192.0.2.1', '192.0.2.2'], ingress: ['192.0.2.9'], mixed: ['192.0.2.8', '192.0.2.2'] };
  let failure = 'ENOTFOUND';
  const resolve = async (host) => (/[.:]/.test(host) ? [host] : (names[host] ?? Promise.reject({ code: failure })));
  const env = {
    QA_AGENT_CLOSED_ADDRESSES: 'pods, absent 198.51.100.0/24,127.0.0.1',
    QA_AGENT_PUBLIC_URL: 'https://ingress',
    QA_AGENT_DATABASE_URL: 'postgres://qa:password@192.0.2.7/qa',
  };
  const { judge } = wallOf(env, resolve);
  const closed = ['192.0.2.1 1', '::ffff:192.0.2.2 80', 'mixed 80', '198.51.100.77 443', '192.0.2.7 5432'];
  const open = ['192.0.2.3 1', 'ingress 443', '192.0.2.7 8080', '127.0.0.1 3000'];
  const judged = (all) => Promise.all(all.map((one) => judge(one.split(' ')[0], Number(one.split(' ')[1]))));
  expect(await judged([...closed, ...open])).toEqual([...closed.map(() => own), ...open.map(() => 'open')]);

  [failure, names.pods] = ['EAI_AGAIN', undefined];
  expect(await judged(['192.0.2.1 1'])).toEqual([own]);
  expect(await wallOf(env, resolve).judge('192.0.2.1', 1)).toMatch('could not look up its own');
  expect(() => readPlaces({ QA_AGENT_CLOSED_ADDRESSES: 'pods, 192.0.2.0/33' }, [])).toThrow('entry 2 of');
});

test("Appium's ports are closed, with those of its drivers", () => {
  const slots = [{ phone: { appium: 'http://lab:4723' }, labels: { platform: 'android' } }];
  const atLab = readPlaces({}, slots).closed.filter(({ host }) => host === 'lab');
  expect(atLab.map(({ port }) => port)).toEqual([4723, 8200, 9200]);
});

test("the collector takes only a project's own events", async () => {
  const collector = await serve((asked, response) => asked.pipe(response));
  const { get } = wallOf({ QA_AGENT_COLLECTOR_ADDRESS: collector.at, QA_AGENT_CLOSED_ADDRESSES: collector.at });
  const body = 'event'.repeat(50_000);
  expect(await get(`${collector.url}/shop/v1/track?key=k`, { method: 'POST', body })).toBe(body);
  for (const path of ['/other/v1/track', '/shop-2/v1/track', '/shop/%2e%2e/other/v1/track'])
    expect(await get(collector.url + path, { method: 'POST' })).toBe(refusal);
  expect(collector.heard).toEqual(['/shop/v1/track?key=k']);
});

test("a target's proxy is used, but neither leads to the cluster's servers nor is one", async () => {
  const [app, inner] = [await serve(), await serve()];
  const signedIn = `Basic ${btoa('ada:pw')}`;
  const proxy = await serve((asked, response) => {
    if (asked.headers['proxy-authorization'] !== signedIn) return response.writeHead(407).end();
    asked.pipe(request(`${app.url}/proxied`, (reply) => reply.pipe(response)));
  });
  proxy.server.on('connect', ({ url, headers }, client) => {
    proxy.heard.push(url);
    if (headers['proxy-authorization'] !== signedIn) return client.end('HTTP/1.1 407 No\r\n\r\n');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(connect(app.port, '127.0.0.1')).pipe(client);
  });
  const { get, tunnels } = wallOf({ QA_AGENT_CLOSED_ADDRESSES: inner.at });
  const via = (address, proxyBypass = []) => ({ route: { proxy: address, proxyBypass } });
  const route = via(`http://ada:pw@${proxy.at}`);

  expect(await get(`${app.url}/a?b`, route)).toBe('hello');
  expect(await get(`${app.url}/direct`, via(proxy.url, ['127.0.0.1']))).toBe('hello');
  const socket = await (await tunnels.of('shop', route.route)).connect(new URL(app.url));
  socket.write('GET /socket HTTP/1.1\r\nHost: app\r\nUpgrade: websocket\r\n\r\n');
  expect(String(await once(socket, 'data'))).toContain('hello');
  socket.destroy();
  expect(await get(`https://${app.at}`, via(proxy.url))).toBe('net::ERR_PROXY_AUTH_REQUESTED');
  expect([await get(inner.url, route), await get(app.url, via(inner.url))]).toEqual([refusal, refusal]);
  expect([proxy.heard, app.heard, inner.heard]).toEqual([
    [`${app.url}/a?b`, app.at, app.at],
    ['/proxied', '/direct', '/socket'],
    [],
  ]);
});

test.skipIf(process.platform !== 'linux')("a port is the cluster's if one of its processes opened it", async () => {
  const program = `require('net').createServer().listen(0, '127.0.0.1', function () { console.log(this.address().port); });
    process.stdin.resume().on('end', process.exit);`;
  async function listen(command, args, env) {
    const child = spawn(command, args, { env });
    onTestFinished(() => void child.stdin.end());
    return Number(await once(child.stdout, 'data'));
  }
  // The shell has the mark, and its child does not.
  const unmarked = ['-c', '/usr/bin/env -i "$0" -e "$1"; exit', process.execPath, program];
  const ports = await Promise.all([
    listen('/bin/sh', unmarked, { QA_AGENT_PART_OF_CLUSTER: '1' }),
    listen(process.execPath, ['-e', program], {}),
  ]);
  expect(await Promise.all(ports.map(watchOwnListeners()))).toEqual([true, false]);
  expect(await watchOwnListeners(process.pid)(ports[1])).toBe(true);
});

test('a test opens no file, and does not choose its phone', async () => {
  const open = walled(async () => ({ act: async () => 'done', close: async () => {} }), wallOf({}).tunnels, 'shop');
  const device = await open(direct);
  await expect(device.act({ kind: 'open', url: 'file:///prices.html' })).rejects.toThrow('only http and https');
  await device.close();
  const capabilities = JSON.stringify({ 'appium:options': { udid: 'another' } });
  await expect(open({ ...direct, mobile: { capabilities } })).rejects.toThrow('cannot have udid');
});
