// The loop of writing a test: editing, watching, debugging, and reading why it failed.
import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { debugTests, watchTests } from '@qa-agent/runner/writing';
import { expect, test, vi } from 'vitest';
import { Project, projectWith, sharedDevices, sourcesOf, stepsYaml } from './harness/project.ts';
import { done, scriptedModel, shows, tap } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

const page = `<button onclick="hit('save');this.after('Stored')">Save changes</button><button onclick="hit('send');this.after('Sent')">Send</button>`;

function optionsFor({ folder, env }: Project) {
  const [said, ending] = [{ text: '' }, new AbortController()];
  const stream = { write: (text: string) => (said.text += text) };
  return {
    said,
    ending,
    options: { folder, env, paths: [], devices: sharedDevices, stream, interruption: ending.signal },
  };
}

test('what a run that did not pass learned is reused after an edit, and only then', async () => {
  const site = await serve(page);
  const model = await scriptedModel({ goals: { 'Store it': [tap('Save changes'), done(shows('Stored'))] } });
  const project = projectWith(site.url, ['do: Store it', '{ tap: Sned, timeout: 100ms }']);
  project.env = model.env;
  expect(await project.run()).toMatchObject({ verdict: 'failed' });
  expect(sourcesOf(await project.run())).toEqual(['planner']);
  expect(project.memory).toEqual({});

  project.env = {};
  project.write({ 'test.qa.yaml': `url: ${site.url}\n${stepsYaml(['do: Store it', 'tap: Send'])}` });
  expect(await project.run()).toMatchObject({ verdict: 'passed', modelCalls: 0 });
  expect(Object.values(project.memory).join()).toContain('Save changes');
  expect(project.read('.qa-agent/history/drafts')).toEqual({});
});

test('--debug stops with the page alive, tries steps, and can never pass', async () => {
  const site = await serve(page);
  const project = projectWith(site.url, ['{ tap: Save, timeout: 100ms }', 'see: Stored', 'tap: Send']);
  const { said, options } = optionsFor(project);
  const typed = ['find: Save changes', 'tap: ${nobody}', 'tap: Save changes', 'go', 'elements', 'quit'];
  const input = Readable.from(typed.map((line) => `${line}\n`));
  const { result } = await debugTests({ ...options, input, stopAt: 'tap: send' });
  expect(said.text).toMatch(/Stopped after test.qa.yaml:4: there is no element "Save"; the nearest is "Save changes"/);
  expect(said.text).toMatch(
    /tap: button "Save changes".*unknown variable "nobody".*Stopped before test.qa.yaml:6.*"Send"/s,
  );
  expect(site.hits).toEqual(['save']);
  expect(result.tests[0]?.steps.map(({ text }) => text)).toEqual(['tap: Save', 'see: Stored', 'tap: Send']);

  const healthy = projectWith(site.url, ['tap: Send', 'see: Sent']);
  const stopped = await debugTests({ ...optionsFor(healthy).options, input: Readable.from(['go\n']), stopAt: '5' });
  expect(stopped.result.tests[0]?.reason).toContain('stopped for debugging');
  expect(healthy.memory).toEqual({});
});

test('--watch reruns the tests that an edit changes, and outlives a slip', async () => {
  const { url } = await serve(page);
  const project = new Project({
    'a.qa.yaml': `url: ${url}\n${stepsYaml(['use: press'])}`,
    'b.qa.yaml': `url: ${url}\n${stepsYaml(['see: Send'])}`,
    'press.skill.yaml': stepsYaml(['tap: Send']),
  });
  const { said, ending, options } = optionsFor(project);
  const runs = new PassThrough({ objectMode: true });
  const ran = async ({ result }) => runs.write(result.tests.map(({ name }) => name));
  const next = async () => (await once(runs, 'data'))[0];
  const watching = watchTests({ ...options, input: new PassThrough(), ran });
  expect(await next()).toEqual(['a', 'b']);
  project.write({ 'b.qa.yaml': 'steps: [{ tpa: Send }]' });
  await vi.waitFor(() => expect(said.text).toContain('unknown step "tpa"'), 60_000);
  project.write({ 'press.skill.yaml': stepsYaml(['tap: Save changes']) });
  project.write({ 'b.qa.yaml': `url: ${url}\n${stepsYaml(['see: Send'])}` });
  expect(await next()).toEqual(['a']);
  ending.abort();
  await watching;
});

test('a failure comes with its requests, the console and the last pass', async () => {
  const send = `fetch('/save',{method:'POST',body:JSON.stringify({name:$('input').value,csrf:'unnamed-value'})})`;
  const site = await serve({
    '/': `<input aria-label=Name><button onclick="${send}.then(r=>r.ok?this.after('Saved'):console.error('no luck'))">Save</button>`,
    '/save': () => '',
  });
  const project = projectWith(site.url, ['{ type: Ada, into: Name }', 'tap: Save', 'see: Saved'], 'rerun: false');
  await project.run();
  site.pages['/save'] = (_, response) =>
    void response.writeHead(422, { 'content-type': 'application/json' }).end('{"error":"unnamed-reason"}');
  await project.run();
  const files = project.read('.qa-agent/runs');
  const stored = Object.entries(files).flatMap(([path, text]) =>
    path.endsWith('run.json') ? [[path, JSON.parse(text)]] : [],
  );
  const [path, { tests }] = stored.find(([, run]) => run.tests[0].verdict === 'FAILED');
  const { actions, lastPass } = tests[0].steps[1];
  expect(actions[0].requests).toMatchObject([
    { status: 422, bodyShape: '{ name: "Ada", csrf: text }', replyShape: '{ error: text }' },
  ]);
  expect(actions[0].console).toContainEqual(expect.objectContaining({ text: 'no luck' }));
  expect(files).toHaveProperty([path.replace('run.json', `artifacts/${lastPass.screen.screenshotKey}`)]);
  expect(Object.values(files).join()).not.toContain('unnamed-');
});
