import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Project, projectWith } from '../harness/project.ts';
import { serveModel } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';
import { fakeTrackers } from './fake-trackers.ts';

const page = (onclick: string, label = 'Save') => `<h1>Jobs</h1><button onclick="${onclick}">${label}</button><p></p>`;
const works = `$('p').textContent = 'Stored'`;
const seeStored = '{ see: Stored, timeout: 1s }';

test('reports an exception that a replay shows again, with a test that reproduces it and no secret', async () => {
  const site = await serve(`<label>Name <input></label>${page(`console.log('saving', $('input').value); job.id`)}`);
  const fake = await fakeTrackers();
  const project = new Project({
    'qa-agent.yaml': JSON.stringify({
      targets: { web: { url: site.url, build: '1.10' } },
      bugs: { github: fake.settings.github },
    }),
    'test.qa.yaml': `setup: [{ request: "POST /hit?\${unique}", json: { count: 2, code: "2" } }]
steps:
  - do: Save it
    via: [{ type: "\${secret.NAME}", into: Name }, tap: Save]
  - ${seeStored}
  - tap: Never reached`,
  });
  project.env = { NAME: 'hush-hush-name' };
  const { verdict, bugs, modelCalls } = await project.run();
  expect([verdict, modelCalls, project.memory]).toEqual(['failed', 0, {}]);
  expect(bugs).toMatchObject([
    { kind: 'uncaught-exception', reproduction: 'reproduced', build: '1.10', severity: 'major' },
  ]);
  expect(Object.keys(bugs[0]?.evidence ?? {})).toEqual(
    expect.arrayContaining(['action.jpg', 'outcome.jpg', 'video.webp', 'console.log', 'network.log', 'crash.log']),
  );
  expect(new Set(site.hits).size).toBe(2);
  expect(readFileSync(bugs[0]?.evidence['console.log'] ?? '', 'utf8')).toContain('saving ${secret.NAME}');
  expect(JSON.stringify([project.read('.qa-agent'), fake.github])).not.toContain('hush-hush-name');

  expect(bugs[0]?.testFile).not.toMatch(/do:|Never reached/);
  expect(bugs[0]?.testFile).toMatch(/count: 2\s+code: "2"/);
  project.write({ 'again.qa.yaml': bugs[0]?.testFile ?? '' });
  const again = await project.run({ paths: ['again.qa.yaml'] });
  expect(again.bugs).toMatchObject([{ id: bugs[0]?.id, sightings: 2 }]);
  expect(fake.github.map(({ comments }) => comments.length)).toEqual([1]);
});

test('tells a dead control from a renamed one, beside a clock and an old error', async () => {
  const noise = `<p id=clock></p><script>setInterval(() => clock.textContent = new Date().toLocaleTimeString(), 200); ads.show()</script>`;
  const site = await serve(page(works) + noise);
  const project = projectWith(site.url, ['{ do: Save it, via: [tap: Save], timeout: 2s }', seeStored]);
  expect((await project.run()).verdict).toBe('passed');
  const { memory } = project;

  site.pages['/'] = page(works, 'Keep') + noise;
  expect(await project.run()).toMatchObject({ verdict: 'inconclusive', bugs: [], suspicions: [] });
  site.pages['/'] = page('') + noise;
  expect(await project.run()).toMatchObject({
    verdict: 'failed',
    bugs: [{ title: 'The button "Save" on / does nothing' }],
  });
  expect(project.memory).toEqual(memory);
});

test('keeps a failure that a replay does not show until it recurs', async () => {
  let calls = 0;
  const site = await serve({
    '/': page(`fetch('/save', { method: 'POST' }).then(({ ok }) => { if (ok) ${works} })`),
    '/save': (_, response) => void response.writeHead(calls++ % 2 ? 200 : 500).end(),
  });
  const project = projectWith(site.url, ['tap: Save', seeStored]);
  const intermittent = [{ title: 'POST /save answers 500', reproduction: 'intermittent' }];
  expect(await project.run()).toMatchObject({ verdict: 'failed', bugs: [], suspicions: intermittent });
  expect(project.read('.qa-agent/bugs')).toEqual({});
  expect(await project.run()).toMatchObject({ bugs: intermittent, suspicions: [] });
});

test('does not replay a test that opts out, and does not blame the app for a mock', async () => {
  const site = await serve({
    '/': page(`fetch('/save', { method: 'POST' })`),
    '/save': (_, response) => {
      site.hits.push('save');
      response.writeHead(500).end();
    },
  });
  const once = await projectWith(site.url, ['tap: Save', seeStored], 'rerun: false').run();
  expect([once.suspicions[0]?.reproduction, site.hits]).toEqual(['not-replayed', ['save']]);
  const mocked = await projectWith(site.url, ['{ mock: POST /save, status: 500 }', 'tap: Save', seeStored]).run();
  expect(mocked).toMatchObject({ verdict: 'failed', bugs: [], suspicions: [] });
});

test("fails a link that leads to another item's page, though the check passes there", async () => {
  const list = (ada: string) => `<ul><li><a href="${ada}">Ada</a></li><li><a href="/bob">Bob</a></li></ul>`;
  const profile = (name: string) => `<h1>${name}</h1><p>Profile</p>`;
  const site = await serve({
    '/': list('/ada'),
    '/ada': profile('Ada'),
    '/people/ada': profile('Ada'),
    '/bob': profile('Bob'),
  });
  const project = projectWith(site.url, ['tap: Ada', 'see: Profile']);
  await project.run();
  site.pages['/'] = list('/people/ada');
  expect((await project.run()).verdict).toBe('passed');
  site.pages['/'] = list('/bob');
  expect(await project.run()).toMatchObject({ verdict: 'failed', bugs: [{ kind: 'wrong-navigation' }] });
});

const track = (source: string) =>
  `navigator.sendBeacon('/v1/track', JSON.stringify({ event: 'saved', properties: { source: '${source}' } }));`;

test('shows expected beside received events, and reports a check that passed before', async () => {
  const site = await serve(page(track('card') + works));
  const project = projectWith(site.url, [
    'tap: Save',
    '{ events: [{ name: saved, properties: { source: list } }], timeout: 2s }',
  ]);
  const { steps, bugs } = await project.run();
  expect(steps[1]).toMatchObject({
    verdict: 'failed',
    expected: 'saved (source = "list")',
    observed: 'saved (source = "card")',
  });
  expect(bugs).toEqual([]);
  site.pages['/'] = page(track('list') + works);
  expect((await project.run()).verdict).toBe('passed');
  site.pages['/'] = page(works);
  expect((await project.run()).bugs).toMatchObject([{ title: 'The event saved is not sent' }]);

  // A test that no longer causes the event is at fault itself.
  project.write({ 'test.qa.yaml': project.read('.')['test.qa.yaml']?.replace('tap: Save', 'see: Jobs') ?? '' });
  expect(await project.run()).toMatchObject({ verdict: 'failed', bugs: [], suspicions: [] });
});

test('reports a tracking change with no check written', async () => {
  const site = await serve(page(track('list') + works));
  const project = projectWith(site.url, ['tap: Save', 'see: Stored']);
  await project.run();
  expect((await project.run()).trackingChanges).toEqual([]);
  site.pages['/'] = page(track('list') + track('list') + works);
  expect(await project.run()).toMatchObject({
    verdict: 'passed',
    bugs: [],
    trackingChanges: [{ event: 'saved', kind: 'doubled' }],
  });
});

test('cannot judge events from NATS on a laptop', async () => {
  const site = await serve(page(works));
  const project = projectWith('/', ['{ events: [{ name: saved, count: 0 }], timeout: 200ms }']);
  project.write({ 'qa-agent.yaml': `targets: { web: { url: "${site.url}", events: { from: nats } } }` });
  expect(await project.run()).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('--server') });
});

test.each([
  ['agrees', (question: string) => !/depot|innocent/.test(question), 1],
  ['finds an innocent explanation', (question: string) => !question.includes('depot'), 0],
  ['fails its control', (question: string) => !question.includes('innocent'), 0],
])('with a second look that %s', async (_, answer, count) => {
  const site = await serve('<h1>jobs.title</h1>');
  const model = await serveModel(({ system, text }) => {
    const element = Number(/\[(\d+)\].*jobs\.title/.exec(text)?.[1]);
    const defect = { kind: 'wrong-copy', element, title: 'Raw key', expected: 'a heading', observed: 'a key' };
    const opinions = [...text.matchAll(/^([A-D])\. (.*)$/gm)].map(([, key, question = '']) => [
      key,
      { why: '', yes: answer(question) },
    ]);
    return { json: system.includes('DEFECT') ? { reasoning: '', defect } : Object.fromEntries(opinions) };
  });
  const project = projectWith(site.url, [seeStored]);
  project.env = model.env;
  const { bugs, modelCalls } = await project.run();
  expect([bugs.length, modelCalls]).toEqual([count, 2]);
});
