// A replay looks at its screens: what it reports, what it asks a model, and what it keeps.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Project, projectWith, stepsYaml } from '../harness/project.ts';
import { serveModel } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';

const shop = ({ style = '', rows = ['Blue kettle', 'Teapot'], top = '' } = {}) => `
  <style>body { font: 16px sans-serif } td { width: 140px } ${style}</style>${top}
  <h1>Corner shop</h1><p><a class=help href=/help>Help and contact</a></p>
  <table>${rows.map((name) => `<tr><td>${name}<td><span class=price>$24.00</span>`).join('')}</table>
  <p><button onclick="hit('order'); $('#note').textContent = 'Ordered'">Order</button></p><p id=note></p>`;
const overlapping = '.price { position: relative; left: -130px }';
const steps = ['tap: Order', 'see: Ordered'];
const withoutRuns = (project) => {
  for (const name of ['runs', 'history', 'bug-records', 'bugs'])
    rmSync(join(project.folder, '.qa-agent', name), { recursive: true, force: true });
};

test('a new flaw is one bug for all tests, leaves the verdict and the baseline alone, and stays accepted', async () => {
  const site = await serve(shop());
  const file = (name, top = '') => `name: ${name}\n${top}url: ${site.url}\nsteps: [{ tap: Order }, { see: Ordered }]`;
  const project = new Project({ 'a.qa.yaml': file('first'), 'b.qa.yaml': file('second', 'rerun: false\n') });
  await project.runAll();
  const memory = project.read('.qa-agent/memory');
  withoutRuns(project);

  site.pages['/'] = shop({ style: overlapping });
  site.hits.length = 0;
  const [first, second] = await project.runAll({ workers: 1 });
  expect([first.verdict, second.verdict]).toEqual(['passed', 'passed']);
  expect(first.bugs).toMatchObject([
    { title: 'Text "Blue kettle" overlaps text "$24.00"', visual: true, reproduction: 'reproduced', foundBy: 'signal' },
  ]);
  expect(Object.keys(first.bugs[0].evidence)).toEqual(expect.arrayContaining(['before.jpg', 'outcome.jpg']));
  expect(second.bugs).toMatchObject([{ id: first.bugs[0].id, reproduction: 'not-replayed' }]);
  expect(site.hits).toHaveLength(3);
  expect(project.read('.qa-agent/memory')).toEqual(memory);

  expect((await project.command('accept', first.bugs[0].id)).stdout).toContain('overlaps');
  withoutRuns(project);
  expect((await project.runAll()).flatMap(({ bugs, suspicions }) => [...bugs, ...suspicions])).toEqual([]);
});

test('new data costs nothing, another change one call, and the answer is kept', async () => {
  const site = await serve(shop());
  let flaw = null;
  const model = await serveModel(({ system, text }) => {
    if (system.includes('VISUAL FLAW'))
      return { json: { screens: [1, 2].map((screen) => ({ screen, reasoning: 'scripted', flaw })) } };
    const questions = [...text.matchAll(/^([A-D])\. (.*)$/gm)];
    const answerTo = (question) => ({ why: 'scripted', yes: !/innocent|left the depot/.test(question) });
    return { json: Object.fromEntries(questions.map(([, letter, question]) => [letter, answerTo(question)])) };
  });
  const project = projectWith(site.url, steps);
  project.env = model.env;
  const runOn = async (page) => {
    site.pages['/'] = shop(page);
    const earlier = model.requests.length;
    const { verdict, bugs, warnings } = await project.run();
    expect([verdict, warnings]).toEqual(['passed', []]);
    return { calls: model.requests.length - earlier, bugs: bugs.map(({ title }) => title) };
  };
  const quiet = { calls: 0, bugs: [] };

  expect(await runOn({})).toEqual(quiet);
  const memory = project.read('.qa-agent/memory');
  const rows = ['A kettle with a very long name', 'Teapot', 'Mug'];
  expect(await runOn({ rows, top: '<p role=status>Sale ends soon</p>' })).toEqual(quiet);
  expect(project.read('.qa-agent/memory')).toEqual(memory);

  flaw = { title: 'The help link is huge', expected: 'It is as large as other text.', observed: 'It is huge.' };
  const huge = { style: '.help { font-size: 70px }' };
  [site.pages['/'], project.env] = [shop(huge), {}];
  expect(await project.run()).toMatchObject({
    bugs: [],
    warnings: [expect.stringMatching(/different .*Help.*--accept/)],
  });
  project.env = model.env;
  expect(await runOn(huge)).toEqual({ calls: 2, bugs: [flaw.title] });
  expect(await runOn(huge)).toEqual({ calls: 0, bugs: [flaw.title] });
  expect(project.read('.qa-agent/memory')).toEqual(memory);

  flaw = null;
  const tip = '<div style="position:absolute;top:20px;width:100%;height:40px;background:#ff9">Open all day</div>';
  expect(await runOn({ top: tip })).toEqual({ calls: 1, bugs: [] });
  expect(await runOn({ top: tip })).toEqual(quiet);
  const themed = { style: 'body { background: #123; color: #eee } a { color: #9cf }' };
  expect(await runOn(themed)).toEqual({ calls: 1, bugs: [] });
  withoutRuns(project);
  expect(await runOn(themed)).toEqual(quiet);

  // A run that learns a step looks as closely as any other.
  const longer = [...steps, '{ do: Order again, via: [{ tap: Order }] }'];
  project.write({ 'test.qa.yaml': `url: ${site.url}\n${stepsYaml(longer)}` });
  flaw = { title: 'The heading is tiny', expected: 'It can be read.', observed: 'It is tiny.' };
  expect((await runOn({ style: `${themed.style} h1 { font-size: 5px }` })).bugs).toEqual([flaw.title]);
});

test('a flaw that a second look does not show is dropped, and --accept takes one that it does', async () => {
  const site = await serve(shop());
  const project = projectWith(site.url, steps);
  await project.run();
  let loads = 0;
  site.pages['/'] = () => shop({ style: loads++ === 0 ? overlapping : '' });
  expect(await project.run()).toMatchObject({ bugs: [], suspicions: [] });
  expect(loads).toBe(2);

  site.pages['/'] = shop({ style: overlapping });
  expect(JSON.stringify(await project.run({ accept: true }))).toContain('a visual flaw: Text');
  expect(await project.run()).toMatchObject({ verdict: 'passed', bugs: [] });
});
