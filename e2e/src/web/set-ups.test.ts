// What a target can ask of its browser, and what stands between a browser and the app.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { expect, onTestFinished, test } from 'vitest';
import { Project, stepsYaml } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `127.0.0.1:${server.address().port}`;
}

const projectOn = (target, steps) =>
  new Project({
    'qa-agent.yaml': JSON.stringify({ targets: { default: target }, timeout: '1s' }),
    'test.qa.yaml': stepsYaml(steps),
  });

test("a page gets the target's time zone, place, permissions, colours and touch screen", async () => {
  const site = await serve(`<button id=go>Go</button><p id=out></p><script>
    go.onpointerdown = (event) => (window.pointer = event.pointerType);
    go.onclick = async () => {
      await navigator.clipboard.writeText('copied');
      const { coords } = await new Promise((found) => navigator.geolocation.getCurrentPosition(found));
      const matches = ['prefers-color-scheme:dark', 'pointer:coarse'].map((query) => matchMedia('(' + query + ')').matches);
      out.textContent = [new Date(0).getHours(), coords.longitude, pointer, ...matches, await navigator.clipboard.readText()].join(' ');
    }</script>`);
  const target = {
    url: site.url,
    viewport: '390x844',
    'time-zone': 'asia/tokyo',
    geolocation: '59.9, 10.7',
    permissions: ['clipboard-read'],
    'color-scheme': 'dark',
  };
  expect(await projectOn(target, ['tap: Go', 'see: 9 10.7 touch true true copied']).run()).toMatchObject({
    verdict: 'passed',
  });
});

test("a certificate that is not trusted is named, is no bug of the app's, and can be accepted", async () => {
  const pem = execFileSync('openssl', 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout - -out -'.split(' '), {
    stdio: 'pipe',
  });
  const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/html' };
  const api = `https://${await listen(createTlsServer({ key: pem, cert: pem }, (_, response) => response.writeHead(200, headers).end('Secure')))}`;
  const { url } = await serve(`<a href="${api}">Away</a><p id=out></p>
    <button onclick="fetch('${api}/api/save', { method: 'POST' }).then(() => (out.textContent = 'Saved'))">Save</button>`);
  const blocked = {
    verdict: 'inconclusive',
    bugs: [],
    reason: expect.stringContaining('does not trust its certificate'),
  };
  expect(await projectOn({ url }, ['tap: Save', 'see: Saved']).run()).toMatchObject(blocked);
  expect(await projectOn({ url }, ['tap: Away', 'not-see: Oops']).run()).toMatchObject({
    verdict: 'inconclusive',
    bugs: [],
  });
  const steps = [`request: POST ${api}/reset`, 'tap: Save', 'see: Saved', 'tap: Away', 'see: Secure'];
  expect(await projectOn({ url, 'accept-insecure-certs': true }, steps).run()).toMatchObject({ verdict: 'passed' });
});

test("another site's blocked script excuses a failure only until the test has passed without it", async () => {
  const proxy = await listen(createServer().on('connect', (_, socket) => socket.end('HTTP/1.1 403 No\r\n\r\n')));
  let total = 4;
  const { url } = await serve({
    '/': () => `<script src="https://chat.localhost/w.js"></script><p>Total ${total}</p>`,
  });
  const project = projectOn({ url, proxy: `http://${proxy}`, 'proxy-bypass': ['127.0.0.1'] }, ['see: Total 3']);
  const verdicts = [];
  for (total of [4, 3, 4]) verdicts.push((await project.run()).verdict);
  expect(verdicts).toEqual(['inconclusive', 'passed', 'failed']);
});

test("a proxy gets its password, which is stored nowhere, and a wrong one is not the app's failure", async () => {
  const asked = [];
  const proxy = await listen(
    createServer(({ headers, method, url }, response) => {
      if (headers['proxy-authorization'] !== `Basic ${btoa('ada:p@ss/w0rd#9')}`)
        return response.writeHead(407, { 'proxy-authenticate': 'Basic realm="office"' }).end('<h1>Denied</h1>');
      asked.push(`${method} ${new URL(url).pathname}`);
      response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Staging</h1>');
    }),
  );
  const { url } = await serve('<h1>Direct</h1>');
  const project = projectOn({ url, proxy: `http://ada:p@ss/w0rd#9@${proxy}` }, [
    'request: POST /reset',
    'see: Staging',
  ]);
  expect(await project.run()).toMatchObject({ verdict: 'passed' });
  expect(asked).toEqual(expect.arrayContaining(['POST /reset', 'GET /']));
  expect(JSON.stringify(project.read('.qa-agent'))).not.toContain('w0rd');

  for (const account of ['ada:wrong-one@', ''])
    expect(await projectOn({ url, proxy: `http://${account}${proxy}` }, ['see: Staging']).run()).toMatchObject({
      verdict: 'inconclusive',
      bugs: [],
      reason: expect.stringContaining('the proxy did not accept a user and password'),
    });
  expect((await projectOn({ url, proxy: `http://${proxy}` }, ['not-see: Oops']).run()).reason).toContain('the proxy');
  const direct = projectOn({ url, proxy: `http://${proxy}`, 'proxy-bypass': ['127.0.0.1'] }, ['see: Direct']);
  expect(await direct.run()).toMatchObject({ verdict: 'passed' });
});
