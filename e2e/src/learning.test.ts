import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { Project, projectWith, sourcesOf } from './harness/project.ts';
import { done, scriptedModel, serveModel, shows, tap, type } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

const quick = { 'qa-agent.yaml': 'timeout: 800ms' };
const save = (label = 'Save', handler = `hit('save');$('ul').innerHTML='<li>'+$('input').value`) =>
  `<input aria-label="Title"><button onclick="${handler}">${label}</button><section><h2>Notes</h2><ul></ul></section>`;
const saving = (label = 'Save') => ({
  goals: { 'Add a note': [type('Milk', 'textbox'), tap(`"${label}"`), done(shows('Milk', 'Notes'))] },
  sentences: { 'The note is listed': [shows('Milk', 'Notes')] },
});

async function learn(pages, script, steps = ['do: Add a note about ${item}', 'expect: The note is listed']) {
  const [site, model] = [await serve(pages), await scriptedModel(script)];
  const project = projectWith(site.url, steps, 'vars: { item: Milk }');
  project.write(quick);
  project.env = model.env;
  const first = await project.run();
  return { site, model, project, first, path: () => JSON.parse(Object.values(project.memory)[0]).steps[0].path };
}

describe('learn, replay, heal', () => {
  test('a learned test replays with no model, with any value of its variable', async () => {
    const { project, first, site } = await learn(save(), saving());
    expect(first).toMatchObject({ verdict: 'passed' });
    expect(sourcesOf(first)).toEqual(['planner', 'planner']);
    const { memory } = project;

    project.env = {};
    project.write({ 'test.qa.yaml': project.read('.')['test.qa.yaml'].replace('Milk', 'Eggs') });
    const second = await project.run();
    expect(second).toMatchObject({ verdict: 'passed', modelCalls: 0 });
    expect(second.steps[0].actions.map(({ source, description }) => `${source}: ${description}`)).toEqual([
      'memory: type "Eggs" into textbox "Title"',
      'memory: tap button "Save"',
    ]);
    expect(project.memory).toEqual(memory);
    expect(site.hits).toEqual(['save', 'save']);
  });

  test('a renamed control is healed, and the saved path starts at the first action', async () => {
    const { project, site, model, path } = await learn(save(), saving());
    site.pages['/'] = save('Add');
    model.script = saving('Add');
    const { memory } = project;
    expect(await project.run({ frozen: true })).toMatchObject({ verdict: 'passed', healed: true });
    expect(project.memory).toEqual(memory);

    expect(sourcesOf(await project.run())).toEqual(['memory', 'planner']);
    expect(path().map(({ action }) => action.element.signature.name)).toEqual(['Title', 'Add']);
    expect(await project.run()).toMatchObject({ verdict: 'passed', healed: false, modelCalls: 0 });
  });

  test('with no model a miss is inconclusive, and says why', async () => {
    const { project, site } = await learn(save(), saving());
    site.pages['/'] = save('Add');
    project.env = {};
    const { verdict, reason } = await project.run();
    expect(verdict).toBe('inconclusive');
    expect(reason).toMatch(/there is no button "Save".*QA_AGENT_MODEL/);
  });

  test('a control that has lost its effect fails without asking for a way around', async () => {
    const { project, site } = await learn(save(), saving());
    const { memory } = project;
    site.pages['/'] =
      `${save('Save', '')}<p id=t></p><script>setInterval(() => t.textContent = Date.now(), 200)</script>`;
    const result = await project.run();
    expect(result).toMatchObject({ verdict: 'failed', modelCalls: 0 });
    expect(result.reason).toContain('suspected bug');
    expect(project.memory).toEqual(memory);
  });

  test('via is learned with no model, and only the remembered row is pressed', async () => {
    const rows = (...names) =>
      `<ul>${names.map((name) => `<li>${name} <button onclick="hit('${name}');this.parentNode.remove()">Delete</button>`).join('')}</ul>`;
    const site = await serve(rows('Bob'));
    const project = projectWith(site.url, ['{ do: Delete Bob, via: [tap: Delete] }']);
    project.write(quick);
    expect(sourcesOf(await project.run())).toEqual(['exact']);
    site.pages['/'] = rows('Alice', 'Bob');
    expect(sourcesOf(await project.run())).toEqual(['memory']);
    for (const others of [['Alice'], ['Bob Smith', 'Alice']]) {
      site.pages['/'] = rows(...others);
      expect((await project.run()).verdict).toBe('inconclusive');
    }
    expect(site.hits).toEqual(['Bob', 'Bob']);
  });

  test('the checks in via still hold on a replay', async () => {
    const page = (price, end) =>
      `<p>Price ${price}</p><button onclick="hit('pay');$('p').textContent='${end}'">Pay</button>`;
    const site = await serve(page(5, 'Paid'));
    const project = projectWith(site.url, ['{ do: Pay, via: [see: Price 5, tap: Pay, see: Paid] }']);
    project.write(quick);
    expect([(await project.run()).verdict, (await project.run()).verdict]).toEqual(['passed', 'passed']);
    site.pages['/'] = page(50, 'Paid');
    expect((await project.run()).verdict).toBe('failed');
    expect(site.hits).toEqual(['pay', 'pay']);
    site.pages['/'] = page(5, 'Declined');
    expect((await project.run()).verdict).toBe('failed');
    expect(site.hits.length).toBeGreaterThanOrEqual(3);
  });

  test('when the outcome is missing and there is no model, the checks after it decide', async () => {
    const { project, site } = await learn(save(), saving(), ['do: Add a note about the item']);
    site.pages['/'] = save('Save', `hit('save');$('ul').innerHTML='<li>Something else'`);
    project.env = {};
    expect((await project.run()).verdict).toBe('inconclusive');
    const file = project.read('.')['test.qa.yaml'];
    project.write({ 'test.qa.yaml': `${file}  - see: Something else` });
    expect((await project.run()).verdict).toBe('passed');
    project.write({ 'test.qa.yaml': `${file}  - see: Milk` });
    expect((await project.run()).verdict).toBe('failed');
  });

  test('with no model, a goal fails if the value that it names is missing from its place', async () => {
    const { project, site } = await learn(save(), saving(), ['do: Add a note about ${item}']);
    site.pages['/'] = save('Save', `hit('save');$('ul').innerHTML='<li>Something else'`);
    project.env = {};
    expect(await project.run()).toMatchObject({
      verdict: 'failed',
      bugs: [{ title: expect.stringContaining('Milk') }],
    });
  });

  test('what was already so before the step proves nothing', async () => {
    const { project, site } = await learn(save(), saving());
    site.pages['/'] = save('Save', `hit('save')`).replace('<ul>', '<ul><li>Milk');
    project.env = {};
    expect((await project.run()).verdict).not.toBe('passed');
  });

  test('a goal that was met without acting is not replayed as a success', async () => {
    const { project, site, first } = await learn(
      '<h2>Notes</h2><p>Milk</p>',
      { goals: { 'Add a note': [done(shows('Milk'))] } },
      ['do: Add a note'],
    );
    expect(first.verdict).toBe('passed');
    site.pages['/'] = '<h2>Notes</h2>';
    project.env = {};
    expect((await project.run()).verdict).toBe('inconclusive');
  });

  test('a path that depends on a value without holding it is kept for that value only', async () => {
    const html = `<button onclick="hit('cow');$('p').textContent='Cow chosen'">Cow</button><p></p>`;
    const { project, site } = await learn(html, { goals: { Choose: [tap('"Cow"'), done(shows('Cow chosen'))] } }, [
      'do: Choose the source of ${item}',
    ]);
    project.env = {};
    project.write({ 'test.qa.yaml': project.read('.')['test.qa.yaml'].replace('Milk', 'Eggs') });
    expect((await project.run()).verdict).toBe('inconclusive');
    expect(site.hits).toEqual(['cow']);
  });
});

describe('recovery', () => {
  const banner = `<dialog><h2>Cookies</h2><button onclick="$('dialog').close()">Accept</button></dialog><script>$('dialog').showModal()</script>`;

  test('a banner is remembered as optional', async () => {
    const script = saving();
    script.goals['Add a note'].unshift({ ...tap('"Accept"'), interruption: true });
    const { project, site } = await learn(save() + banner, script);
    for (const html of [
      save(),
      save() + banner,
      save() +
        banner.replace(
          "$('dialog').showModal()",
          "$('input').oninput=()=>$('input').value=='Milk'&&$('dialog').showModal()",
        ),
    ]) {
      site.pages['/'] = html;
      expect(await project.run()).toMatchObject({ verdict: 'passed', modelCalls: 0 });
    }
    site.pages['/'] = save() + banner.replace('Cookies', 'Sync failed');
    project.env = {};
    expect((await project.run()).verdict).toBe('inconclusive');
  });

  test('a detour is not kept', async () => {
    const script = saving();
    script.goals['Add a note'].unshift(tap('"Help"'), { status: 'backtrack', mistake: true });
    const { first, path } = await learn({ '/': `${save()}<a href="/help">Help</a>`, '/help': '<h1>Help</h1>' }, script);
    expect(first.steps[0].actions).toHaveLength(4);
    expect(path().map(({ action }) => action.kind)).toEqual(['TYPE', 'TAP']);
  });

  test('an action that sent data is not sent again', async () => {
    const { first, site } = await learn(save('Save', `hit('save')`), { goals: { 'Add a note': () => tap('"Save"') } });
    expect(first.verdict).toBe('inconclusive');
    expect(site.hits).toEqual(['save']);
  });

  test('circles and budgets end a step', async () => {
    const toggle = `<button onclick="$('p').hidden=!$('p').hidden">More</button><p>Text</p>`;
    const { first, project } = await learn(toggle, { goals: { 'Add a note': () => tap('"More"') } });
    expect(first.reason).toContain('going in circles');
    project.write({ 'qa-agent.yaml': 'budget: { actions: 2 }' });
    const second = await project.run();
    expect(second.reason).toContain('budget of 2 actions');
    expect(sourcesOf(second)).toHaveLength(2);
  });

  test('a toast that is gone by the time the model answers still counts', async () => {
    const html = save('Save', `$('div').textContent='Note saved';setTimeout(()=>$('div').textContent='',800)`).concat(
      '<div role=status></div>',
    );
    const script = {
      goals: { Add: [tap('"Save"'), done(shows('Note saved'))] },
      sentences: { confirm: [shows('Note saved')] },
      thinking: () => sleep(500),
    };
    const { first, project } = await learn(html, script, ['do: Add a note', 'expect: A message confirms it']);
    expect(first).toMatchObject({ verdict: 'passed' });
    expect(await project.run()).toMatchObject({ verdict: 'passed', modelCalls: 0 });
  });
});

describe("a model's word is only a claim", () => {
  test('nothing is pressed while planner and grounding disagree', async () => {
    const { first, site, model } = await learn(save(), {
      goals: { 'Add a note': () => ({ ...tap('"Save"'), groundsAt: 'textbox' }) },
    });
    expect(first.verdict).toBe('inconclusive');
    expect(site.hits).toEqual([]);
    expect(model.requests.at(-2).text).toContain('points at textbox "Title"');
  });

  test.each([
    ['are false', done(shows('Milk', 'Notes'))],
    ['were true all along', done(shows('Notes'))],
  ])('facts that %s do not finish a goal', async (_, claim) => {
    const moves = (prompt) => (prompt.includes('- none') ? tap('"Save"') : claim);
    const { first, project } = await learn(save('Save', `hit('save')`), { goals: { 'Add a note': moves } });
    expect(first.verdict).toBe('inconclusive');
    expect(project.memory).toEqual({});
  });

  test('a sentence that is false fails, and nothing is remembered', async () => {
    const { first, project } = await learn(save(), { ...saving(), sentences: { 'The note is listed': false } });
    expect(first.verdict).toBe('failed');
    expect(project.memory).toEqual({});
  });

  test('what facts cannot cover is reused on the same screen only', async () => {
    const script = { sentences: { sorted: { facts: [shows('Ann')], beyondFacts: 'content' } } };
    const { project, site } = await learn('<ul><li>Ann<li>Bob</ul>', script, ['expect: The names are sorted']);
    project.env = {};
    expect((await project.run()).verdict).toBe('passed');
    site.pages['/'] = '<ul><li>Bob<li>Ann</ul>';
    expect((await project.run()).verdict).toBe('inconclusive');
  });

  const agreeing = (extra) => ({
    json: {
      reasoning: 'yes',
      status: 'done',
      holds: true,
      facts: [shows('Notes')],
      ...extra,
      ...Object.fromEntries([...'ABCD'].map((key) => [key, { why: 'yes', yes: true }])),
    },
  });
  test.each([
    ['agrees to everything', agreeing({})],
    ['agrees, and says that no fact can show it', agreeing({ beyondFacts: 'looks' })],
    ['says yes', 'yes'],
    ['says null', 'null'],
    ['says {}', '{}'],
    ['says "false"', '{"reasoning":"","holds":"false"}'],
  ])('an endpoint that %s passes nothing', async (_, reply) => {
    const [site, { env }] = [await serve(save()), await serveModel(() => reply)];
    const project = new Project({
      'a.qa.yaml': `url: ${site.url}\nsteps:\n  - expect: The note is listed`,
      'b.qa.yaml': `url: ${site.url}\nsteps:\n  - do: Add a note`,
    });
    project.env = env;
    for (const { verdict, reason } of await project.runAll()) {
      expect(verdict).toBe('inconclusive');
      expect(reason).toContain('qa-agent doctor');
    }
  });

  test('forbidden controls, and secrets that the goal does not name, are out of reach', async () => {
    const site = await serve(
      `<input aria-label="Comment" oninput="hit(value)"><button onclick="hit('paid')">Pay now</button>`,
    );
    const model = await scriptedModel({
      goals: { Pay: () => tap('"Pay now"'), Comment: () => type('${secret.KEY}', 'textbox') },
    });
    const project = new Project({
      'qa-agent.yaml': `targets: { default: { url: "${site.url}", forbid: { controls: [Pay] } } }`,
      'a.qa.yaml': 'steps: [do: Pay]',
      'b.qa.yaml': 'vars: { key: "${secret.KEY}" }\nsteps: [do: Comment]',
    });
    project.env = { ...model.env, KEY: 'hunter2-key' };
    expect((await project.runAll()).map(({ verdict }) => verdict)).toEqual(['inconclusive', 'inconclusive']);
    expect(site.hits).toEqual([]);
  });
});
