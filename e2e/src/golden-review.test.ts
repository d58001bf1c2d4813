import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Project, projectWith } from './harness/project.ts';
import { scriptedModel, serveModel, shows } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

// Each test starts the command many times.
vi.setConfig({ testTimeout: 600_000 });

const runsOf = ({ folder }) =>
  readdirSync(join(folder, '.qa-agent/runs')).map((id) => join(folder, '.qa-agent/runs', id));
const json = async (project, ...args) => JSON.parse((await project.command(...args, '--json')).stdout);
const rows = (project, file) =>
  readFileSync(join(project.folder, file), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

test('a false alarm becomes an example that only a better model gets right, and an outage scores nothing', async () => {
  const project = projectWith((await serve('<h1>Welcome</h1>')).url, ['expect: It greets'], 'rerun: false');
  const model = await scriptedModel({ sentences: { 'It greets': false } });
  project.env = model.env;
  expect((await project.run()).verdict).toBe('failed');
  const add = (...more) => project.command('golden', 'add', runsOf(project)[0], '--to', 'gold', ...more);
  await add();
  await add('--false-alarm', '--by', 'triage');
  const { cases } = await json(project, 'golden', 'list', 'gold', '--only', 'negative');
  expect(cases.map(({ tasks }) => tasks.at(-1))).toMatchObject([{ falseAlarm: true, label: { by: 'triage' } }]);

  expect(await json(project, 'eval', 'gold')).toMatchObject({ repeatedFalseAlarms: 1, accuracy: { replay: 0 } });
  model.script = { sentences: { 'It greets': [shows('Welcome')] } };
  expect(await json(project, 'eval', 'gold')).toMatchObject({ falseAlarms: 0, accuracy: { replay: 1 } });

  project.env = (await serveModel(() => ({ status: 401 }))).env;
  expect(await project.command('eval', 'gold')).toMatchObject({ code: 3, stdout: '' });
});

test('a later run flags the task whose path has changed', async () => {
  const site = await serve({
    '/old': '<button onclick="this.after(1)">Send</button>',
    '/new': '<button onclick="this.after(1)">Post</button>',
  });
  const runs = [];
  for (const [path, label] of [
    ['old', 'Send'],
    ['new', 'Post'],
  ]) {
    const project = projectWith(new URL(path, site.url).href, [`{ do: Submit, via: [tap: ${label}] }`]);
    await project.run();
    runs.push(runsOf(project)[0]);
  }
  const project = new Project();
  await project.command('golden', 'add', runs[0], '--to', 'gold');
  expect((await project.command('golden', 'stale', 'gold', runs[1])).stdout).toContain('stale: 1');
  expect((await project.command('golden', 'list', 'gold', '--only', 'stale')).stdout).toContain('do: Submit (stale');
});

test('an export has each example once, no secret and no app on both sides, and scores an endpoint', async () => {
  const fields =
    '<input aria-label=Key><input aria-label=Pin type=password><button onclick="this.after(1)">Go</button>';
  const [shop, bank] = [await serve(`<h1>Shop</h1>${fields}`), await serve(`<h1>Bank</h1>${fields}`)];
  const steps = 'steps: [{ type: "${secret.KEY}", into: Key }, { type: spelled-out, into: Pin }, tap: Go]';
  const project = new Project({
    'qa-agent.yaml': `targets: { shop: { url: "${shop.url}" }, bank: { url: "${bank.url}" } }`,
    ...Object.fromEntries(['shop', 'shop', 'bank'].map((app, at) => [`${at}.qa.yaml`, `target: ${app}\n${steps}`])),
  });
  project.env = { KEY: 'canary-key' };
  await project.runAll();
  for (const format of ['trl', 'llama-factory', 'openai']) {
    const { stdout } = await project.command(
      'golden',
      'export',
      runsOf(project)[0],
      '--to',
      format,
      '--format',
      format,
      '--hold-out',
      'bank',
    );
    expect(stdout).toMatch(/train.jsonl: 3 examples, from shop\n.*test.jsonl: 3 examples, from bank/);
    expect(JSON.stringify(project.read(format))).not.toMatch(/canary|spelled-out|secret\./);
  }
  const [trl, factory, openai] = ['trl', 'llama-factory', 'openai'].map((format) =>
    rows(project, `${format}/test.jsonl`),
  );
  expect(existsSync(join(project.folder, 'trl', trl[0].images[0]))).toBe(true);
  expect(factory[2].messages[1].content).toMatch(/^<image>.*Go/);

  // An endpoint that has learned the first two lessons by heart.
  const learned = await serveModel(({ text }) => {
    const lesson = openai.slice(0, 2).find(({ messages }) => text.includes(messages[1].content[1].text));
    return { json: lesson ? JSON.parse(lesson.messages[2].content) : { x: 600, y: 600 } };
  });
  project.env = learned.env;
  const { code, stdout } = await project.command('eval-grounding', 'trl/test-items.jsonl', '--min', '0.9', '--json');
  expect([code, JSON.parse(stdout).results.map(({ outcome }) => outcome)]).toEqual([1, ['hit', 'hit', 'miss']]);
});
