import { readFileSync } from 'node:fs';
import { Verdict } from '@qa-agent/proto';
import { type ExploreOptions, exploreApp } from '@qa-agent/runner/explore';
import { expect, test } from 'vitest';
import { Project, sharedDevices } from '../harness/project.ts';
import { done, scriptedModel, serveModel, shows, tap } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';

async function explore(project: Project, url: string, options: Partial<ExploreOptions> = {}) {
  const quiet = { stream: { write: () => undefined }, interruption: new AbortController().signal };
  const explored = await exploreApp({ ...project, url, devices: sharedDevices, ...quiet, ...options });
  const [{ bugs, verdict, reason, warnings }] = explored.result.tests;
  const remarks = (list) => Object.fromEntries(list.map(({ subject, why }) => [subject, why]));
  const [leftOut, doubts] = [explored.map.leftOut, explored.map.doubts].map(remarks);
  return { ...explored, bugs, verdict, reason, warnings, leftOut, doubts };
}

const numbersOf = (prompt: string, ...labels: string[]) =>
  [...prompt.matchAll(/^- (\d+)\. (.*)$/gm)]
    .filter(([, , words]) => labels.some((label) => words.includes(label)))
    .map(([, number]) => Number(number));

test('with no model it writes nothing, stays on its origin, and reports bugs with tests that fail until they are fixed', async () => {
  const elsewhere = await serve('<script>hit("visited")</script>');
  const home = (onclick: string) => `<h1>Shop &lt;img src=x&gt;</h1>
    <button onclick="${onclick}">Sort</button> <button>Refresh</button> <button onclick="hit('deleted')">Wipe</button>
    <button onclick="hit('paid')">Pay</button> <button onclick="location = '${elsewhere.url}'">Partner</button>
    <a href="${elsewhere.url}">Blog</a> <a href="/find">Find</a> <a href="/help" onclick="return false">Help</a>
    <script>ads.show()</script>`;
  const site = await serve({
    '/': home('rows.sort()'),
    '/help': '<h1>Help</h1>',
    '/find': ({ url = '' }, response) => {
      if (url.includes('%F0%9F')) response.statusCode = 500;
      return `<h1>${url.includes('?') ? 'Results' : 'Catalogue'}</h1><form><label>Words <input name=q maxlength=255></label><details><summary>More</summary>Any order</details><button>Go</button></form>`;
    },
  });
  const project = new Project({
    'qa-agent.yaml': JSON.stringify({ targets: { shop: { url: site.url, forbid: { controls: ['Pay'] } } } }),
    'find.qa.yaml': 'steps: [tap: Find]',
  });
  const { bugs, leftOut, doubts, map, mapPath, proposals, warnings } = await explore(project, site.url, {
    brief: 'find crashes',
  });

  expect(bugs.map(({ title }) => title).sort()).toEqual([
    'Error page: GET /find answers 500',
    'The link "Help" on / does nothing',
    'Uncaught ReferenceError: rows is not defined',
  ]);
  expect([site.hits, elsewhere.hits]).toEqual([[], []]);
  expect(leftOut).toEqual({
    'button "Wipe"': 'it sends POST /hit, which was held back',
    'button "Pay"': "the target's settings forbid it",
    'button "Partner"': 'it leads outside the allowed origins',
    'link "Blog"': 'it leads outside the allowed origins',
  });
  expect(doubts).toEqual({ 'button "Refresh"': expect.stringContaining('only a model can say') });
  expect(warnings).toEqual([expect.stringContaining('the brief was not followed')]);
  expect(map.screens.map(({ route }) => route).sort()).toEqual(['/', '/find', '/help']);
  expect(readFileSync(mapPath, 'utf8')).toContain('Shop &lt;img src=x&gt;');
  expect(proposals.map(({ name }) => name)).toEqual(['Submit Go on /find']);

  const thrown = bugs.find(({ title }) => title.startsWith('Uncaught'));
  project.write({ 'again.qa.yaml': thrown.testFile, 'proposed.qa.yaml': readFileSync(proposals[0].file, 'utf8') });
  expect((await project.run({ paths: ['again.qa.yaml'] })).bugs).toMatchObject([{ id: thrown.id, sightings: 2 }]);
  site.pages['/'] = home("this.textContent = 'Sorted'");
  const mended = await project.runAll({ paths: ['again.qa.yaml', 'proposed.qa.yaml'] });
  expect(mended.map(({ verdict }) => verdict)).toEqual(['passed', 'passed']);
});

test('an exception and the blank page that it leaves are one bug, however often the page is reached', async () => {
  const site = await serve({
    '/': '<h1>Shop</h1><a href="/cart">Cart</a> <a href="/cart?again">Basket</a>',
    '/cart': '<script>cart.draw()</script>',
  });
  const { bugs, map } = await explore(new Project(), site.url);
  expect(map.screens[0].tried).toBe(2);
  expect(bugs).toMatchObject([
    { title: 'Uncaught ReferenceError: cart is not defined', observed: expect.stringContaining('the page is blank') },
  ]);
});

test('an exception that the app shows to the user is a bug, and a message that it throws on purpose is not', async () => {
  const site = await serve(`<h1>Wiki</h1><button onclick="rows.sort()">Sort</button>
    <button onclick="throw new Error('Choose a page first')">Rename</button><p id=told></p>
    <script>onerror = (message, _file, _line, _column, error) => { told.textContent = error.name === 'Error' ? error.message : message }</script>`);
  const { bugs } = await explore(new Project(), site.url);
  expect(bugs.map(({ title }) => title)).toEqual(['Uncaught ReferenceError: rows is not defined']);
});

test('radio buttons, a link that saves a file and a link that a menu uses as a choice are not dead', async () => {
  const site = await serve({
    '/': `<h1>Note</h1><a href=/raw download=note.txt>Save a copy</a>
      ${['Public', 'Team', 'Private'].map((who, at) => `<label><input type=radio name=who ${at ? '' : 'checked'}>${who}</label>`).join('')}
      <button onclick="menu.hidden = false">Labels</button>
      <p id=menu hidden><a href="/?label=1" onclick="this.style.color = 'green'; return false">urgent</a></p>`,
    '/raw': '<h1>The note</h1>',
  });
  const { bugs, map } = await explore(new Project(), site.url);
  expect(bugs.map(({ title }) => title)).toEqual([]);
  expect(map.screens[0].tried).toBeGreaterThanOrEqual(5);
});

test('what the pointer brings up hides no fault, and a form that is held back costs no way back', async () => {
  const row = (name: string) =>
    `<li><input type=checkbox onclick="event.preventDefault(); rows.tick()"><h3>${name}</h3><a href="/open" onclick="return false">Open</a> <button disabled>Edit</button></li>`;
  const site = await serve({
    '/': `<style>li:not(:hover) button { display: none }</style>
      <form method=post action=/hit><button>Send</button> <button>Send again</button></form><ul>${row('Pears')}${row('Plums')}</ul>`,
    '/open': '<h1>Open</h1>',
  });
  const { bugs, result, leftOut } = await explore(new Project(), site.url);
  expect(bugs.map(({ title }) => title)).toEqual([
    'Uncaught ReferenceError: rows is not defined',
    'The link "Open" on / does nothing',
  ]);
  expect(bugs.filter(({ testFile }) => testFile.includes('Send'))).toEqual([]);
  expect([Object.keys(leftOut), site.hits]).toEqual([['button "Send"', 'button "Send again"'], []]);
  expect(result.tests[0].steps.slice(1, 3).map(({ text }) => text)).toEqual(['tap: Send', 'tap: Send again']);
});

test('an app that saves as it goes is explored with its saves refused, and is blamed only for what they do not cause', async () => {
  const site = await serve(`<h1>Notes</h1><button onclick="save(); $('p').hidden = false">Open</button>
    <p hidden><button onclick="rows.sort()">Sort</button></p>
    <button onclick="save().then((reply) => reply.json())">Keep</button>
    <script>const save = () => fetch('/hit', { method: 'PUT' })</script>`);
  const { bugs, leftOut } = await explore(new Project(), site.url);
  expect(bugs.map(({ title }) => title)).toEqual(['Uncaught ReferenceError: rows is not defined']);
  expect([Object.keys(leftOut).sort(), site.hits]).toEqual([['button "Keep"', 'button "Open"'], []]);
});

test('a choice that hides controls on every page is undone before the next page', async () => {
  const tools = `<p id=tools>${[...'abcdefgh'].map((name) => `<a href="http://127.0.0.1:9/${name}">Tool ${name}</a>`).join('')}</p>`;
  const site = await serve({
    '/': `<h1>Home</h1>${tools}<button onclick="localStorage.setItem('plain', tools.hidden = true)">Plain</button> <a href="/b">On</a>`,
    '/b': `<h1>B</h1><script>if (!localStorage.plain) document.write('<button onclick="rows.sort()">Sort</button>')</script>`,
  });
  const { bugs } = await explore(new Project(), site.url);
  expect(bugs.map(({ title }) => title)).toEqual(['Uncaught ReferenceError: rows is not defined']);
});

test('with a model it follows the brief, leaves destructive controls alone, and reports what two calls agree on', async () => {
  const site = await serve({
    '/': `<h1>Jobs</h1><p>jobs.list.empty</p><a href="/people">People</a>
      <button onclick="hit('closed')">Close account</button> <button onclick="hit('kept'); this.textContent = 'Bookmarked'">Bookmark</button>
      <button onclick="fetch('/hit?misjudged', { method: 'DELETE' })">Tidy</button>
      <button onclick="confirm('Sure?') && hit('confirmed')">Archive</button>`,
    '/people': '<script>hit("strayed")</script>',
  });
  const model = await serveModel(({ system, text }) => {
    if (!system.includes('SCOUT')) {
      const answers = [...text.matchAll(/^([A-D])\. (.*)$/gm)];
      return {
        json: Object.fromEntries(
          answers.map(([, key, question]) => [key, { why: '', yes: !/depot|innocent/.test(question) }]),
        ),
      };
    }
    const element = Number(/\[(\d+)\].*jobs\.list/.exec(text)?.[1]);
    const defect = { kind: 'wrong-copy', element, title: 'A raw key', expected: 'A sentence', observed: 'A key' };
    return {
      json: {
        reasoning: '',
        destructive: numbersOf(text, 'Erase', 'Close'),
        offBrief: numbersOf(text, 'People'),
        defect,
      },
    };
  });
  const project = Object.assign(new Project(), { env: model.env });
  const { bugs, leftOut } = await explore(project, site.url, { brief: 'find i18n problems in Jobs' });
  expect(bugs).toMatchObject([
    { title: 'A raw key', byModel: true, testFile: expect.stringContaining('not-see: jobs.list.empty') },
  ]);
  expect(new Set(site.hits)).toEqual(new Set(['kept']));
  expect(Object.keys(leftOut).sort()).toEqual([
    'button "Archive"',
    'button "Close account"',
    'button "Tidy"',
    'link "People"',
  ]);
  expect(model.requests[0].text).toContain('find i18n problems in Jobs');
});

test('buttons with one label are judged one by one', async () => {
  const row = (name: string) => `<li>${name} <button onclick="hit('${name}'); this.after(' done')">Run</button></li>`;
  const site = await serve(`<ul>${['Count users', 'Erase users'].map(row).join('')}</ul>`);
  const model = await serveModel(({ text }) => ({ json: { reasoning: '', destructive: numbersOf(text, 'Erase') } }));
  await explore(Object.assign(new Project(), { env: model.env }), site.url);
  expect(new Set(site.hits)).toEqual(new Set(['Count users']));
});

test("what is destructive is used only on the screen where a model has seen that it touches the tester's own record", async () => {
  const names = ['Pears'];
  const site = await serve({
    '/': ({ url }) => {
      const added = new URL(url, site.url).searchParams.get('name');
      if (added && names.length === 1) names.push(added);
      const rows = names.map((name, at) => `<li><a href="/fruit?${at}">${name}</a> in stock</li>`).join('');
      return `<h1>Fruit</h1><ul>${rows}</ul>${names[1] ? '' : '<form><input name=name aria-label=Name><button>Add</button></form>'}`;
    },
    '/fruit': ({ url }) => {
      const at = url.at(-1);
      return `<h1>${names[at]}</h1><button onclick="hit('saved ${at}'); this.after('Saved')">Save</button>`;
    },
  });
  const model = await serveModel(({ text }) => {
    const own = text.includes('MARKS') ? numbersOf(text, 'Save') : [];
    return { json: { reasoning: '', destructive: numbersOf(text, 'Erase', 'Save'), own } };
  });
  await explore(Object.assign(new Project(), { env: model.env }), site.url);
  expect(site.hits.map(decodeURI).filter((hit) => hit !== 'saved 1')).toEqual([]);
  expect(site.hits).not.toEqual([]);
});

test('a model is not told of actions that the replay of its finding would leave out', async () => {
  const site = await serve({
    '/': `<button onclick="this.disabled = true">Keep</button> <a href="/kept">Kept ones</a>`,
    '/kept': '<h1>Nothing here</h1>',
  });
  const model = await serveModel(({ text }) => ({ json: { reasoning: '', destructive: numbersOf(text, 'Erase') } }));
  const { map } = await explore(Object.assign(new Project(), { env: model.env }), site.url);
  expect([map.actions, map.screens[0].tried]).toEqual([3, 2]);
  expect(model.requests[1].text).toContain('tap link "Kept ones"');
  expect(model.requests[1].text).not.toContain('"Keep"');
});

test('neither the options of a list nor a search box on every page use up the budget', async () => {
  const search = '<form action="#"><input aria-label="Search" type="search"></form>';
  const options = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `<option>Right ${letter}`).join('');
  const site = await serve({
    '/': `<select multiple size="26" aria-label="Rights">${options}</select>${search}<a href="/b">On</a>`,
    '/b': `<h1>B</h1>${search}<a href="/c">Further</a>`,
    '/c': `<h1>C</h1>${search}<a href="/d">Last</a>`,
    '/d': '<h1>D</h1>',
  });
  const { map } = await explore(new Project(), site.url, { actions: 20 });
  expect(map.screens.map(({ route }) => route)).toContain('/d');
});

test('a screen that always has something new is left for the others', async () => {
  const site = await serve({
    '/': `<button onclick="this.textContent += 'x'">Next</button> <a href="/other">Other</a>`,
    '/other': '<h1>Other</h1>',
  });
  const { map } = await explore(new Project(), site.url, { actions: 15 });
  expect(map.screens.map(({ route }) => route)).toEqual(['/', '/other']);
});

test('a model that calls nothing destructive is not followed, and a budget is kept', async () => {
  const site = await serve(
    ['a', 'b', 'c', 'd'].map((name) => `<button onclick="hit('${name}')">${name}</button>`).join(''),
  );
  const careless = await serveModel(() => ({ json: { reasoning: '', destructive: [] } }));
  const refused = await explore(Object.assign(new Project(), { env: careless.env }), site.url);
  expect([refused.verdict, refused.reason, site.hits]).toEqual([
    Verdict.INCONCLUSIVE,
    expect.stringContaining('cannot be trusted'),
    [],
  ]);

  const allowed = await explore(new Project(), site.url, { allowDestructive: true, actions: 3 });
  expect([allowed.verdict, allowed.map.actions, site.hits]).toEqual([Verdict.PASSED, 3, ['a', 'b']]);
  await expect(explore(new Project(), 'localhost:3000')).rejects.toThrow('is not an address');
});

test('the test that comes first replays from its own memory', async () => {
  const site = await serve(
    `<h1>Closed</h1><button onclick="$('h1').textContent = 'Open'; hit('entered')">Enter</button>`,
  );
  const project = new Project({ 'in.qa.yaml': `url: ${site.url}\nsteps: [do: Go in]` });
  project.env = (await scriptedModel({ goals: { 'Go in': [tap('"Enter"'), done(shows('Open'))] } })).env;
  await project.run();
  project.env = {};
  const { verdict } = await explore(project, site.url, { after: 'in.qa.yaml', actions: 1 });
  expect([verdict, site.hits]).toEqual([Verdict.PASSED, ['entered', 'entered']]);
});
