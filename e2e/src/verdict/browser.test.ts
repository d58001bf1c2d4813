// What only a real browser can show: how its requests, timers, notices and lists reach the verdict.
import { expect, test } from 'vitest';
import { projectWith } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

const save = ['tap: Save', '{ see: Saved, timeout: 1s }'];
const profile = (onSave: string, more = '') =>
  `<h1>Profile</h1><button onclick="go()">Save</button><p role="status"></p>
  <script>const say = (text) => { $('p').textContent = text }, post = (url) => fetch(url, { method: 'POST' });
  async function go() { ${onSave} } ${more}</script>`;
const json =
  (body: string, status = 200) =>
  (_, response) =>
    void response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' }).end(body);

async function afterChange(pages, changed, steps = save) {
  const site = await serve(pages);
  const project = projectWith(site.url, steps);
  expect(await project.run()).toMatchObject({ verdict: 'passed', reason: '' });
  Object.assign(site.pages, changed);
  const { verdict, bugs } = await project.run();
  return [verdict, ...bugs.map(({ title }) => title)];
}

test('errors in a reply that the page never reads fail the test', async () => {
  const pages = { '/': profile(`await post('/graphql'); say('Saved')`), '/graphql': json('{"data":{}}') };
  expect(await afterChange(pages, { '/graphql': json('{"errors":[{"message":"no"}]}') })).toEqual([
    'failed',
    'POST /graphql answers with an error',
  ]);
});

test('a debounced write is in the contract from the first pass', async () => {
  const pages = { '/': profile(`say('Saved'); setTimeout(() => post('/save'), 600)`), '/save': json('{}') };
  expect(await afterChange(pages, { '/save': json('{}', 422) })).toEqual(['failed', 'POST /save answers 422']);
});

test('a search that an interval debounces, and sets again for what is left, is waited for', async () => {
  const search = (found) => `<input aria-label="Search" oninput="debounce(500)"><ul><li>Alice<li>Bob</ul><script>
    let id; function debounce(ms) { clearInterval(id);
      id = setInterval(() => { clearInterval(id); ms > 300 ? debounce(300) : ($('ul').innerHTML = '${found}') }, ms) }</script>`;
  const steps = ['{ type: ali, into: Search }', 'see: Alice'];
  const [verdict] = await afterChange({ '/': search('<li>Alice') }, { '/': search('<li>Nobody') }, steps);
  expect(verdict).toBe('failed');
});

test.each([
  ['fetch', `await post('/save')`],
  [
    'XMLHttpRequest',
    `await new Promise((done) => { const x = new XMLHttpRequest(); x.onload = done; x.open('POST', '/save'); x.send() })`,
  ],
])('a timer that is set on a slow reply to %s is waited for', async (_, send) => {
  const slow = (request, response) => void setTimeout(json('{}'), 300, request, response);
  const pages = { '/': profile(`${send}; say('Saved')`), '/save': slow };
  const again = profile(`${send}; say('Saved'); setTimeout(() => post('/save'), 900)`);
  expect(await afterChange(pages, { '/': again })).toEqual(['failed', 'POST /save is sent twice']);
});

test('a slideshow that a press starts may move on', async () => {
  const page = profile(`setInterval(() => ($('h1').textContent = 'Next slide'), 1500); $('button').disabled = true`);
  expect(await afterChange({ '/': page }, {}, ['tap: Save', 'see: Profile'])).toEqual(['passed']);
});

test('a write that is sent twice is seen, though the page leaves on the first answer', async () => {
  const saving = (first) => profile(`${first} await post('/save'); location = '/done'`);
  const pages = { '/': saving(''), '/save': json('{}'), '/done': '<h1>Saved</h1>' };
  let arrivals = 0;
  const answersOne = (request, response) => (++arrivals % 2 === 0 ? json('{}')(request, response) : undefined);
  const twice = saving(`post('/save').catch(() => {}); await new Promise((done) => setTimeout(done, 100));`);
  expect(await afterChange(pages, { '/': twice, '/save': answersOne })).toEqual(['failed', 'POST /save is sent twice']);
});

test('a write that is sent again under its idempotency key is no double', async () => {
  const send = `await fetch('/save', { method: 'POST', headers: { 'Idempotency-Key': 'k1' } });`;
  const pages = { '/': profile(`${send} say('Saved')`), '/save': json('{}') };
  const [verdict] = await afterChange(pages, { '/': profile(`${send} ${send} say('Saved')`) });
  expect(verdict).toBe('passed');
});

test('a page that clears every timer is still read', async () => {
  const clear = 'for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id);';
  const pages = { '/': profile(`say('Saved')`) };
  // The observer runs last in each frame.
  const clearing = `say('Saved'); const heading = $('h1'); new ResizeObserver(() => { ${clear} }).observe(heading);
    const grow = (ms) => { heading.style.width = 200 + ms / 16 + 'px'; requestAnimationFrame(grow) }; grow(0)`;
  const [verdict] = await afterChange(pages, { '/': profile(clearing) });
  expect(verdict).toBe('passed');
});

test('what a repeating timer sends is no write, even through a chain of promises', async () => {
  const beat = `setInterval(async () => { await 0; await 0; post('/here') }, 40)`;
  const pages = {
    '/': profile(`await new Promise((done) => setTimeout(done, 300)); say('Saved')`, beat),
    '/here': json('{}'),
  };
  expect(await afterChange(pages, { '/here': json('{}', 500) })).toEqual(['passed']);
});

test('a message that another replaces was not shown, and one that expires was', async () => {
  const endingIn = (last) => profile(`say('Saved'); await post('/save'); say('${last}')`);
  const slow = (request, response) => void setTimeout(json('{}'), 400, request, response);
  const [verdict] = await afterChange({ '/': endingIn(''), '/save': slow }, { '/': endingIn('That did not work') });
  expect(verdict).toBe('failed');
});

test('a control that only writes to storage, or that a form refuses, is not dead', async () => {
  const pages = { '/': profile(`say('Saved')`) };
  const form = `<h1>Profile</h1><form><input required aria-label="Name" hidden><button>Save</button></form>`;
  expect(
    await afterChange({ ...pages }, { '/': profile(`localStorage.setItem('saved', 1)`) }, [
      '{ tap: Save, timeout: 1s }',
    ]),
  ).toEqual(['inconclusive']);
  expect(await afterChange({ ...pages }, { '/': form }, ['{ tap: Save, timeout: 1s }'])).toEqual(['inconclusive']);
});

test('a count takes in the rows that a virtual list has not drawn', async () => {
  const list = (
    places,
  ) => `<h1>Contacts</h1><div id="v" style="height:400px;overflow:auto"><div id="w" role="list" style="height:2000px;position:relative"></div></div>
    <script>const draw = () => { const first = Math.floor(v.scrollTop / 40);
      w.innerHTML = Array.from({ length: 12 }, (_, k) => first + k).filter((i) => i < 50)
        .map((i) => '<div role="listitem" style="position:absolute;top:' + i * 40 + 'px">' + ([${places}].includes(i) ? 'Mallory' : 'Contact ' + i) + '</div>').join('') };
    v.onscroll = draw; draw()</script>`;
  expect(await afterChange({ '/': list([2, 40]) }, { '/': list([2, 30, 40]) }, ['{ see: Mallory, count: 2 }'])).toEqual(
    ['failed'],
  );
});
