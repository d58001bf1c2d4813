import { readFileSync } from 'node:fs';
import { create } from '@bufbuild/protobuf';
import { TargetSchema } from '@qa-agent/proto';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { Project, projectWith, sharedDevices, sourcesOf } from './harness/project.ts';
import { done, scriptedModel, shows, tap, type } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

const secret = 'Canary p@ss/w0rd&1';

test('a secret that the app echoes reaches no output', async () => {
  const site =
    await serve(`<input aria-label="Key"><p id=echo style="position:fixed;left:100px;top:300px;margin:0;font-size:30px"></p>
    <button onclick="const key=$('input').value;hit(key);echo.textContent='Got '+key;history.pushState(0,'','/k/'+encodeURIComponent(key)+'?'+new URLSearchParams({key}));document.title=key;throw Error(key)">Send</button>`);
  const model = await scriptedModel({
    goals: { Send: [type('${secret.KEY}', 'textbox'), tap('"Send"'), done(shows('Got ${secret.KEY}'))] },
  });
  const project = projectWith(site.url, ['do: Send ${secret.KEY}', 'see: Got ${secret.KEY}']);
  project.env = { ...model.env, KEY: secret };

  const { code, stdout, stderr } = await project.command('run', '--json', '--junit', '.qa-agent/junit.xml');
  expect({ code, hits: site.hits }).toEqual({ code: 0, hits: [secret] });
  const outputs = [
    stdout,
    stderr,
    ...Object.values(project.read('.qa-agent')),
    ...model.requests.map(({ text }) => text),
  ];
  expect(outputs.filter((output) => /canary|w0rd/i.test(output))).toEqual([]);

  const replayed = await project.run();
  expect(replayed).toMatchObject({ verdict: 'passed', modelCalls: 0 });
  const lastShown = model.requests.findLast(({ images }) => images.length > 0).images[0];
  // The planner may be shown a smaller copy.
  const fullSize = await sharp(lastShown).resize(1280).toBuffer();
  const echo = await sharp(fullSize).extract({ left: 110, top: 305, width: 250, height: 20 }).toBuffer();
  expect((await sharp(echo).stats()).channels[0].max).toBeLessThan(90);
  const field = await sharp(readFileSync(replayed.steps[0].actions[1].screenshot))
    .extract({ left: 14, top: 12, width: 100, height: 10 })
    .toBuffer();
  expect((await sharp(field).stats()).channels[0].max).toBeLessThan(90);
});

test('a secret that is also a word on the page does not get in the way', async () => {
  const site = await serve(
    `<h1>Site admin</h1><input type=password aria-label="Password"><button onclick="hit($('input').value)">Sign in as admin</button>`,
  );
  const project = projectWith(site.url, [
    'see: Site admin',
    '{ type: "${secret.PASSWORD}", into: Password }',
    'tap: Sign in as admin',
  ]);
  project.env = { PASSWORD: 'admin' };
  expect(await project.run()).toMatchObject({ verdict: 'passed' });
  expect(site.hits).toEqual(['admin']);
});

test('credentials that a test reads, saves or checks for still work, and reach no output', async () => {
  const note = (what) => (request) => `<h1>Got it</h1><script>hit(${JSON.stringify(what(request))})</script>`;
  const site = await serve({
    '/api/login': (_, response) =>
      void response.end(JSON.stringify({ data: { jwt: 'savedTok11Aa', link: '/join?token=savedTok22Bb&lang=en' } })),
    '/api/me': ({ headers }) => `${site.hits.push(headers.authorization)}`,
    '/': `<p>Invitation: /join?token=shownTok33Cc</p><script>console.log({ accessToken: 'loggedTok44Dd' })</script>`,
    '/join': note(({ url }) => url),
  });
  const project = projectWith(site.url, [
    '{ request: POST /api/login, save: { mine: data.jwt, link: data.link } }',
    '{ request: GET /api/me, headers: { Authorization: "Bearer ${mine}" } }',
    '{ read: Invitation, as: invitation }',
    'open: ${invitation}',
    'open: ${link}',
    'see-url: /join?lang=en',
    'see-url: ${link}',
  ]);
  const result = await project.run();
  expect(result).toMatchObject({ verdict: 'passed' });
  expect(site.hits).toEqual(['Bearer savedTok11Aa', '/join?token=shownTok33Cc', '/join?token=savedTok22Bb&lang=en']);
  expect(JSON.stringify([result, project.read('.qa-agent')])).not.toMatch(/Tok\d\d/);
});

test.each([
  ['a1B2c3D4', 'a1B2c3D4', 'passed'],
  ['a1B2c3D4', 'a1B2c3D4e5', 'failed'],
  ['ethereum', 'ethereum', 'passed'],
  ['ethereum', 'dogecoin', 'failed'],
])('see-url with the token %s, where it is %s, has %s', async (wanted, actual, verdict) => {
  const site = await serve(`<h1>Ethereum</h1><script>history.replaceState(0, '', '/?token=${actual}')</script>`);
  const project = projectWith(site.url, [`{ see-url: "/?token=${wanted}", timeout: 300ms }`]);
  expect(await project.run()).toMatchObject({ verdict });
});

test('a secret that is split over elements is painted over', async () => {
  const blocks = ['QX7K', 'M2PD', 'W9RT'].map(
    (block, at) => `<div style="position:fixed;left:${100 + at * 200}px;top:300px;font-size:30px">${block}</div>`,
  );
  const site = await serve(`${blocks.join('')}<input aria-label=Key>`);
  const project = projectWith(site.url, ['{ type: "${secret.KEY}", into: Key }']);
  project.env = { KEY: 'qx7k-m2pd-w9rt' };
  const { steps } = await project.run();
  for (const left of [105, 305, 505]) {
    const block = sharp(readFileSync(steps[0].actions[0].screenshot)).extract({
      left,
      top: 305,
      width: 60,
      height: 20,
    });
    expect((await sharp(await block.toBuffer()).stats()).channels[0].max).toBeLessThan(90);
  }
});

test('a shared sign-in hands on the credential that it read', async () => {
  const site = await serve({
    '/': `<button onclick="document.cookie = 'sid=1'; location = '/home'">Sign in</button>`,
    '/home': '<h1>Home</h1><p>Feed: /feed?token=feedTok55Ee</p>',
    '/feed': ({ url, headers }) => `${site.hits.push(`${url} ${headers.cookie.split('; ').sort().join()}`)}`,
  });
  const steps = `url: ${site.url}\nsteps: [use: sign-in, open: "\${feed}"]`;
  const project = new Project({
    'sign-in.skill.yaml': 'shared: true\noutputs: [feed]\nsteps: [tap: Sign in, see: Home, { read: Feed, as: feed }]',
    'a.qa.yaml': steps,
    'b.qa.yaml': steps,
  });
  const results = await project.runAll({ workers: 1 });
  expect(results.map((result) => sourcesOf(result).length)).toEqual([2, 1]);
  expect(site.hits).toEqual(Array(2).fill('/feed?token=feedTok55Ee sid=1'));
});

test("a restored sign-in leaves a test its target's own cookies", async () => {
  const site = await serve({
    '/': `<script>document.cookie = 'sid=1'</script>`,
    '/who': ({ headers }) => `${site.hits.push(headers.cookie.split('; ').sort().join())}`,
  });
  const open = async (qa_run) => {
    const viewport = { viewportWidth: 800, viewportHeight: 600, pixelRatio: 1, locale: 'en-US' };
    const device = await sharedDevices.open(create(TargetSchema, { ...viewport, url: site.url, cookies: { qa_run } }));
    onTestFinished(() => device.close());
    return device;
  };
  const [first, second] = [await open('first'), await open('second')];
  await first.act({ kind: 'open', url: site.url });
  await first.observe();
  await second.restoreState(await first.saveState());
  await second.act({ kind: 'open', url: `${site.url}/who` });
  expect(site.hits).toEqual(['qa_run=second,sid=1']);
});

test('a request that is sent to sign in is inconclusive, and a form that redirects is done', async () => {
  const redirect = (location) => (_, response) =>
    void response.writeHead(302, { location, 'set-cookie': 'sid=1' }).end();
  const site = await serve({
    '/': ({ headers }) => (headers.cookie ? '<h1>Jobs</h1>' : '<input type=password>'),
    '/gate': '<input type=password>',
    '/jobs': redirect('/'),
    '/admin/jobs': redirect('/gate'),
  });
  const run = (path) => projectWith(site.url, ['see-url: /'], `setup: [request: POST ${path}]\n`).run();
  expect(await run('/jobs')).toMatchObject({ verdict: 'passed' });
  expect(await run('/admin/jobs')).toMatchObject({
    verdict: 'inconclusive',
    reason: expect.stringContaining('sign-in page'),
  });
});

test('a goal can type a saved token, which the model never sees', async () => {
  const site = await serve({
    '/api/invite': (_, response) => void response.end('{"token":"savedTok66Ff"}'),
    '/': `<input aria-label=Token><button onclick="hit($('input').value);document.body.append('Joined')">Join</button>`,
  });
  const model = await scriptedModel({
    goals: { Join: [type('${secret.found.1}', 'textbox'), tap('"Join"'), done(shows('Joined'))] },
  });
  const project = projectWith(site.url, [
    '{ request: POST /api/invite, save: { token: token } }',
    'do: Join with ${token}',
  ]);
  project.env = model.env;
  expect(await project.run()).toMatchObject({ verdict: 'passed' });
  expect(await project.run()).toMatchObject({ verdict: 'passed', modelCalls: 0 });
  expect(site.hits).toEqual(['savedTok66Ff', 'savedTok66Ff']);
  expect(JSON.stringify([model.requests.map(({ text }) => text), project.read('.qa-agent')])).not.toContain('Tok66');
});
