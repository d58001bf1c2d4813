import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ActionKind, FactKind, ModelFaultKind, Verdict } from '@qa-agent/proto';
import { mergeWithNext, moveStep, removeStep, setGoal } from '@qa-agent/test-language/recording-plan';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { Project, sourcesOf } from '../harness/project.ts';
import { serveModel } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';
import { launch } from '../real-apps/launch.ts';
import { call, Person, studioFor } from './person.ts';

vi.setConfig({ testTimeout: 400_000 });
const passes = { verdict: 'passed', reason: '', modelCalls: 0 };
const read = (project, path) => parse(readFileSync(join(project.folder, path), 'utf8'));
const record = async (project, url) => Person.start(await studioFor(project), url);

/** Joins each run of actions into one goal. */
function asGoals(plan, { events }) {
  let merged = plan;
  for (let at = plan.steps.length - 2; at >= 0; at--) merged = mergeWithNext(merged, events, at);
  return merged;
}

test('a recording of TodoMVC replays from its seeded memory, and from its file alone', async () => {
  const app = await launch('todomvc');
  onTestFinished(() => app.stop());
  const project = new Project();
  const person = await record(project, `${app.url}/react/`);
  for (const todo of ['Buy milk', 'Walk the dog', 'Pay rent']) {
    await person.type(todo.slice(0, 3), 'What needs to be done?');
    await person.act(ActionKind.TYPE, undefined, { value: todo });
    await person.press('Enter');
  }
  await person.rest('Pay rent');
  await person.tap({ after: 'Buy milk', the: ({ role }) => role === 'checkbox' });
  await person.rest('Buy milk');
  await person.rest({ after: 'Buy milk', the: ({ role }) => role === 'button' });
  await person.tap({ after: 'Buy milk', the: ({ role }) => role === 'button' });
  await person.act(ActionKind.DOUBLE_TAP, 'Pay rent');
  await person.act(ActionKind.TYPE, undefined, { value: 'Pay bills' });
  await person.press('Enter');
  await person.check('Pay bills');
  await person.check({ after: 'todos', the: ({ checked }) => checked });
  await person.check(undefined, { kind: FactKind.LACKS, text: 'Buy milk' });
  await person.edit(asGoals);
  const { steps } = read(project, await person.approve());
  expect(steps[0].via.map((step) => Object.keys(step)[0]).join()).toBe(
    'type,press,type,press,type,press,tap,hover,tap,double-tap,type,press',
  );
  expect(steps[2]).toEqual({ check: 'checkbox', is: 'checked', in: 'Walk the dog' });
  expect(steps[0].via[6]).toEqual({ tap: 'checkbox', in: 'Walk the dog' });

  const first = await project.run();
  expect(first).toMatchObject(passes);
  expect(new Set(sourcesOf(first))).toEqual(new Set(['memory']));
  expect(
    await new Project({ 'bare.qa.yaml': JSON.stringify({ url: `${app.url}/react/`, steps }) }).run(),
  ).toMatchObject(passes);
});

test('dialogs, lists, scrolls, menus, icons, canvases and hotspots replay as they were done', async () => {
  const site = await serve(`<style>#menu a { display: none } #menu:hover a { display: inline }</style>
    <button onclick="const name = prompt('Name?'); hit('named ' + name); $('#out').textContent = 'Hello ' + name">Rename</button>
    <label>Size <select onchange="hit(this.value)"><option>Small<option>Large</select></label>
    <span id="menu"><b>More</b> <a href="#" onclick="hit('archived'); $('#out').textContent = 'Archived'">Archive</a></span>
    <button onclick="hit('icon'); $('#out').textContent = 'Starred'"><svg width="16" height="16"><circle cx="8" cy="8" r="7"/></svg></button>
    <canvas width="200" height="100" onclick="hit(event.offsetX < 100 ? 'west' : 'east'); $('#out').textContent = 'At ' + event.offsetX"></canvas>
    <p id="out">Ready</p><p><b>2</b> <i>notes</i></p>
    <div style="height: 100px; width: 200px; overflow: auto" onscroll="this.seen ||= hit('pane')"><p>First note</p><p style="height: 400px">Second note</p></div>
    <p>Tall</p><div style="height: 1500px"></div><p id="more" style="position: fixed; right: 0; top: 0">Some loaded</p>
    <script>addEventListener('scroll', () => { window.seen ||= hit('page'); $('#more').textContent = 'All loaded' })</script>`);
  const project = new Project();
  const person = await record(project, site.url);
  const canvas = ({ role }) => role === 'canvas';
  await person.tap('Ready');
  await person.check('2');
  await person.tap('Rename');
  await person.act(ActionKind.ACCEPT_DIALOG, undefined, { value: '${Ada}' });
  await person.check('Hello ${Ada}');
  await person.act(ActionKind.SELECT, 'Size', { value: 'Large' });
  await person.check('Size');
  await person.rest(({ text }) => text.startsWith('More'));
  await person.tap('Archive');
  await person.tap(({ picture, role }) => picture && role === 'button');
  await person.tap(canvas, [0.2, 0.5]);
  expect(await person.offer({ case: 'hotspot', value: 'East gate' }, canvas, [0.8, 0.5])).toBe('');
  await person.tap('East gate');
  await person.act(ActionKind.SCROLL, 'First note', { value: 'down' });
  await person.act(ActionKind.SCROLL, 'Tall', { value: 'up' });
  await person.act(ActionKind.SCROLL, 'Tall', { value: 'down' });
  await person.check('All loaded');
  expect(await person.offer({ case: 'check', value: { kind: FactKind.SHOWS, text: 'Absent' } })).toMatch(
    /does not hold/,
  );
  const done = ['named ${Ada}', 'Large', 'archived', 'icon', 'west', 'east', 'pane', 'page'];
  await expect.poll(() => site.hits, { timeout: 30_000 }).toEqual(done);

  const { id, revision } = await person.draft();
  expect((await person.studio.wordDraft({ id, revision }, call)).draft.fault.kind).toBe(ModelFaultKind.NOT_CONFIGURED);
  const file = read(project, await person.approve());
  expect(file.steps[0]).toEqual({ see: '2 notes' });
  expect(file.hotspots).toEqual({ 'East gate': { at: '80% 50%' } });
  expect(file.steps.map((step) => Object.keys(step)[0]).join()).toBe(
    'see,tap,dialog,see,select,check,hover,tap,do,do,tap,scroll,scroll,see',
  );
  site.hits.length = 0;
  expect(await project.run()).toMatchObject(passes);
  await expect.poll(() => site.hits, { timeout: 30_000 }).toEqual(done);
});

test('a password reaches no file, screenshot or prompt, even where the page showed it before it was typed', async () => {
  const password = 'tr0ub4dor&3 horse';
  const site = await serve({
    '/': `<p style="position: absolute; top: 200px; margin: 0">Try tr0ub4dor&amp;3 horse</p><form action="/in">
      <label>User <input name="user"></label><label>Password <input name="word" type="password"></label>
      <button type="button" onclick="$('[name=word]').type = 'text'">Show</button><button>Sign in</button></form>`,
    '/in': ({ url }) => (new URLSearchParams(url.slice(4)).get('word') === password ? '<h1>Welcome</h1>' : 'Refused'),
  });
  const actions = [1, 2, 3, 4].map((number) => ({ number, instruction: `Do part ${number}` }));
  const model = await serveModel(() => ({
    json: { name: 'Signing in', goals: [{ goal: 'Sign in as ${ada}', actions }] },
  }));
  const project = new Project();
  project.env = { ...model.env, PASSWORD: 'of something else' };
  const person = await record(project, site.url);
  await person.press('t');
  await person.type('ada', 'User');
  await person.tap('Show');
  await person.type(password, 'Password');
  await person.tap('Sign in');
  await person.check('Welcome');
  const { id, revision, events } = await person.draft();
  await person.studio.wordDraft({ id, revision }, call);
  expect((await person.tryIt()).verdict).toBe(Verdict.PASSED);
  const [step] = read(project, await person.approve()).steps;
  expect(step.do).toBe('Sign in as ${$}{ada} (with ${secret.PASSWORD_2})');
  expect(step.via[2]).toEqual({ type: '${secret.PASSWORD_2}', into: 'Password' });

  project.env = { PASSWORD_2: password };
  expect(await project.run()).toMatchObject(passes);
  expect(model.requests).toHaveLength(1);
  expect(JSON.stringify([project.read('.'), model.requests])).not.toMatch(/tr0ub4dor/i);
  const { jpeg } = await person.studio.readScreenshot({ id, key: events[0].screen.screenshotKey }, call);
  const line = await sharp(jpeg).extract({ left: 12, top: 203, width: 100, height: 10 }).greyscale().raw().toBuffer();
  expect(Math.max(...line)).toBeLessThan(90);
});

test('edits are tried before approval, and a model cannot change what is done', async () => {
  const site = await serve(`<label>Title <input></label><ul></ul>
    <button onclick="hit('help'); this.textContent = 'Helped'">Help</button>
    <button onclick="const { value } = $('input'); hit(value); if (value) $('ul').innerHTML += '<li>' + value">Add</button>`);
  const model = await serveModel(() => ({
    json: { name: 'Less', goals: [{ goal: 'Add', actions: [{ number: 3, instruction: 'Add' }] }] },
  }));
  const project = new Project({ 'old.qa.yaml': `name: Taken\nurl: ${site.url}\nsteps: [back]` });
  project.env = model.env;
  const person = await record(project, site.url);
  await person.tap('Help');
  await person.type('First note', 'Title');
  await person.tap('Add');
  await person.check('First note');
  const { id, plan } = await person.draft();
  const { draft } = await person.studio.wordDraft({ id, revision: 0 }, call);
  expect([draft.fault.kind, draft.plan]).toEqual([ModelFaultKind.UNFIT, plan]);

  await person.edit((edited) => moveStep(removeStep(edited, 0), 0, 1));
  expect(await person.tryIt()).toMatchObject({
    verdict: Verdict.FAILED,
    reason: expect.stringContaining('First note'),
  });
  await expect(person.studio.approveDraft({ id, revision: 0 }, call)).rejects.toThrow('changed meanwhile');
  await person.edit((edited, { events }) => ({
    ...setGoal(mergeWithNext(moveStep(edited, 0, 1), events, 0), 0, 'Add "First note"'),
    name: 'Taken',
    unique: [1],
  }));
  await expect(person.approve()).rejects.toThrow('old.qa.yaml has that name');
  expect(project.memory).toEqual({});

  await person.edit((edited) => ({ ...edited, name: '../Notes' }));
  expect(await person.approve()).toBe('notes.qa.yaml');
  site.hits.length = 0;
  project.env = {};
  const run = await project.run({ name: 'Notes' });
  expect([run, sourcesOf(run)]).toMatchObject([passes, ['memory', 'memory']]);
  expect(site.hits).toEqual([expect.stringMatching(/^First note u[a-f\d]{8}$/)]);
  site.pages['/'] = '<label>Title <input></label><button>Add</button>';
  expect((await project.run({ name: 'Notes' })).verdict).toBe('failed');
});

test('uploads, a renamed secret and a reworded instruction are in the test, in whatever folder', async () => {
  const send = `onchange="Promise.all([...files].map(async (file) => file.name + ' ' + await file.text())).then(hit)"`;
  const site = await serve(`<label>Papers <input type="file" multiple ${send}></label>
    <div><input type="file" ${send}></div><label>Password <input type="password"></label>
    <button onclick="hit($('[type=password]').value.length + prompt('Call it?', 'Untitled'))">Send</button>`);
  const project = new Project();
  const person = await Person.start(await studioFor(project, undefined, 'tests'), site.url);
  const files = (...names) => ({ files: Object.fromEntries(names.map((name) => [name, Buffer.from(name[0])])) });
  await person.act(ActionKind.UPLOAD, 'Papers', files('a.txt', '../b ${x}.txt'));
  await person.act(ActionKind.UPLOAD, ({ role, name }) => role === 'file' && name !== 'Papers', files('c.txt'));
  await person.type('tea-and-cake', 'Password');
  await person.tap('Send');
  await person.point(({ value }) => value === 'Untitled');
  await person.act(ActionKind.ACCEPT_DIALOG, undefined, { value: 'Untitled' });
  await person.edit((plan) => ({
    ...setGoal(plan, 0, 'Attach the papers'),
    wordings: { 0: 'Both at once', 3: 'Hand it in' },
    secretNames: { PASSWORD: 'ADA_KEY' },
  }));
  expect(await person.tryIt()).toMatchObject({ verdict: Verdict.PASSED, reason: '' });
  const text = readFileSync(join(project.folder, await person.approve()), 'utf8');
  expect(text).toMatch(/# Both at once.*secret.ADA_KEY.*tap: Send # Hand it in/s);
  project.env = { ADA_KEY: 'tea-and-cake' };
  expect(await project.run()).toMatchObject(passes);
  const done = ['a.txt a,.._b _{x}.txt .', 'c.txt c', '12Untitled'];
  await expect.poll(() => site.hits, { timeout: 30_000 }).toEqual([...done, ...done, ...done]);
});
