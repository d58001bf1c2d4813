import { readFileSync } from 'node:fs';
import { Phase } from '@qa-agent/proto';
import { type ExploreOptions, exploreApp } from '@qa-agent/runner/explore';
import { expect, test } from 'vitest';
import { Project, sharedDevices } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

async function explore(project: Project, options: Partial<ExploreOptions> = {}) {
  const quiet = { stream: { write: () => undefined }, interruption: new AbortController().signal };
  const explored = await exploreApp({ ...project, devices: sharedDevices, ...quiet, ...options });
  const control = (words: string) => explored.known.controls.filter((one) => one.words.includes(words));
  return { ...explored, control, titles: explored.result.tests[0].bugs.map(({ title }) => title) };
}

test("it starts behind a test's sign-in, maps what tests cover, and after a deploy goes first to what has changed", async () => {
  const inside =
    (body: () => string) =>
    ({ headers }) =>
      headers.cookie ? `<nav><a href="/">Home</a></nav><main>${body()}</main>` : '<h1>Closed</h1>';
  let archive = '<h1>Archive</h1>';
  const site = await serve({
    '/login': `<label>Code <input type=password></label><button onclick="if ($('input').value === 'hush') { document.cookie = 'in=1'; location = '/orders' }">Enter</button>`,
    '/': inside(() => '<h1>Shop</h1>'),
    '/orders': inside(
      () => `<h1>Orders</h1><button onclick="hit('ordered'); $('h1').textContent = 'Ordered'">Order</button>
        <button onclick="hit('refunded')">Refund</button> <a href="/archive">Older ones</a>`,
    ),
    '/archive': inside(() => archive),
  });
  const signIn = '{ type: hush, into: Code }, tap: Enter';
  const project = new Project({
    'qa-agent.yaml': JSON.stringify({ targets: { shop: { url: site.url } } }),
    'order.qa.yaml': `url: /login\nsteps: [${signIn}, tap: Order, see: Ordered, see: Refund]`,
    'refund.qa.yaml': `url: /login\nrerun: false\nsteps: [${signIn}, tap: Refund]`,
    'elsewhere.qa.yaml': 'url: http://127.0.0.1:9/\nsteps: [tap: Refund]',
  });

  const first = await explore(project, { actions: 8 });
  expect([first.titles, site.hits]).toEqual([[], ['ordered']]);
  expect(first.control('"Order"')).toMatchObject([{ touchedBy: ['order'] }]);
  expect(first.control('"Refund"')).toMatchObject([{ touchedBy: [], checkedBy: ['order'] }]);
  expect(first.control('"Home"')).toMatchObject([{ shared: true, touchedBy: [] }]);
  expect(first.known.screens.find(({ route }) => route === '/archive')).toMatchObject({ reachedBy: [] });
  expect(first.known.tests.map(({ name, problem }) => [name, problem])).toEqual([
    ['order', ''],
    ['refund', 'it says `rerun: false`'],
  ]);
  const proposed = readFileSync(first.proposals.find(({ name }) => name.includes('Older ones')).file, 'utf8');
  expect(proposed).toMatch(/into: Code.*not-see: Archive\s+- tap: Older ones\s+- see: Archive/s);

  archive += '<button onclick="rows.sort()">Sort</button>';
  const second = await explore(project, { actions: 2 });
  expect(second.titles).toEqual(['Uncaught ReferenceError: rows is not defined']);
  expect(second.map.screens.filter(({ hasChanged }) => hasChanged).map(({ route }) => route)).toEqual(['/archive']);
});

test('a second exploration goes further, and knows a control that has stopped working, with no model', async () => {
  let onclick = "$('p').hidden = !$('p').hidden";
  const step = (name: string, next: string) => `<h1>${name}</h1><a href="/${next}">To ${next}</a>`;
  const site = await serve({
    '/': () => `${step('Start', 'b')}<button onclick="${onclick}">Hint</button><p hidden>Try this</p>`,
    '/b': step('Bee', 'c'),
    '/c': `<h1>Sea</h1><img src="/gone.png" alt="Waves" width=200 height=100>`,
    '/gone.png': (_, response) => Object.assign(response, { statusCode: 404 }) && '',
  });
  const project = new Project();
  const routes = ({ map }) => map.screens.map(({ route }) => route);
  expect(routes(await explore(project, { url: site.url, actions: 3 }))).toEqual(['/', '/b']);

  onclick = '';
  const second = await explore(project, { url: site.url, actions: 6 });
  expect(second.map.screens.filter(({ isNew }) => isNew).map(({ route }) => route)).toEqual(['/c']);
  expect(second.titles).toEqual(['The image /gone.png does not load', 'The button "Hint" on / does nothing']);
});

test('only tests write or use what is forbidden, each replay is tidied up, and the map has no secret', async () => {
  const site = await serve({
    '/': `<label>Code <input type=password></label><button onclick="location = '/desk?code=' + $('input').value">Enter</button>`,
    '/desk': `<h1>Desk</h1><script>$('h1').append(location.search)</script>
      <button onclick="hit('made'); $('p').hidden = false">Make</button>
      <button onclick="hit('tidied'); $('h1').textContent = 'Tidy'">Tidy up</button>
      <button onclick="$('div').hidden = false">Pay</button>
      <p hidden><button onclick="hit('wiped')">Wipe</button> <button onclick="rows.sort()">Sort</button></p>
      <div hidden><button onclick="$('h1').textContent = 'Receipt'">Print</button></div>`,
  });
  const other = await serve('<script>hit("opened")</script>');
  const shop = { url: site.url, 'allowed-origins': [other.url], forbid: { controls: ['Pay'] } };
  const signIn = '{ type: "${secret.CODE}", into: Code }, tap: Enter';
  const project = new Project({
    'qa-agent.yaml': JSON.stringify({ targets: { shop } }),
    'make.qa.yaml': `steps: [${signIn}, tap: Make, see: Wipe]\nteardown: [tap: Tidy up]`,
    'pay.qa.yaml': `steps: [${signIn}, tap: Pay, see: Print]`,
    'other.qa.yaml': `target: shop\nurl: ${other.url}\nsteps: [not-see: Desk]`,
  });
  const env = { CODE: 'hush-4711' };

  const held = await explore(project, { env, tests: ['make.qa.yaml'], actions: 20 });
  expect(held.titles).toEqual(['Uncaught ReferenceError: rows is not defined']);
  expect(site.hits.join(' ')).toMatch(/^made tidied( made)?( tidied)+( made tidied)+$/);
  expect(JSON.stringify(held.known)).not.toContain(env.CODE);

  const free = await explore(project, { env, allowDestructive: true, actions: 8 });
  const own = free.result.tests[0].steps.filter(({ phase }) => phase === Phase.MAIN).map(({ text }) => text);
  expect([own.filter((text) => text.includes('Pay')), other.hits]).toEqual([[], []]);
});
