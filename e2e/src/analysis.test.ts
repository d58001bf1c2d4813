import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { projectWith } from './harness/project.ts';
import { done, scriptedModel, shows, tap, type } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

const latestRun = ({ folder }) => join('.qa-agent/runs', readdirSync(join(folder, '.qa-agent/runs')).sort().at(-1));
const json = async (project, ...args) => {
  const { code, stdout, stderr } = await project.command(...args, '--json');
  expect(stderr).toBe('');
  return { code, ...JSON.parse(stdout) };
};

// Each starts the command many times.
describe('golden datasets', { timeout: 600_000 }, () => {
  const names = ['Ann', 'Bob', 'Cyd', 'Dee', 'Eve', 'Fay'];
  const page = `<input type=password aria-label=Key>${names.map((name) => `<button onclick="$('p').textContent='Chose ${name}'">${name}</button>`).join('')}<p></p>`;
  const choosing = (choice) => ({
    goals: {
      Unlock: [type('${secret.KEY}', 'textbox'), tap('"Ann"'), done(shows('Chose Ann'))],
      ...Object.fromEntries(
        names.map((name) => [`Pick ${name}`, [tap(`"${choice ?? name}"`), done(shows(`Chose ${name}`))]]),
      ),
    },
  });

  test('a frozen run scores replay, a model from its cache, and a worse candidate', async () => {
    const site = await serve(page);
    const via = '[{ type: "${secret.KEY}", into: Key }, tap: Ann]';
    const picks = [...names.slice(1), 'Bob'].map((name) => `{ do: Pick ${name}, via: [tap: ${name}] }`);
    const project = projectWith(
      site.url,
      [
        `{ do: "Unlock with \${secret.KEY}", via: ${via} }`,
        ...picks,
        'see: Chose Bob',
        '{ see: Chose Ann, timeout: 100ms }',
      ],
      'rerun: false',
    );
    project.env = { KEY: 'canary-key' };
    await project.run();
    project.env = {};
    expect((await project.command('golden', 'add', latestRun(project), '--to', 'gold')).stdout).toContain(
      '9 tasks, 8 actions',
    );
    expect(JSON.stringify(project.read('gold'))).not.toContain('canary');
    const perfect = {
      code: 0,
      accuracy: { action: 1, task: 1, replay: 1 },
      wrongPasses: 0,
      counts: { tasks: 9, negatives: 1 },
    };
    expect(await json(project, 'eval', 'gold')).toMatchObject({ ...perfect, modelCalls: 0 });

    const [good, bad] = [await scriptedModel(choosing()), await scriptedModel(choosing('Ann'))];
    project.env = good.env;
    expect(await json(project, 'eval', 'gold', '--cache', 'replies')).toMatchObject({
      ...perfect,
      modelCalls: good.requests.length,
    });
    expect(await json(project, 'eval', 'gold', '--cache', 'replies', '--repeat', '3')).toMatchObject({
      ...perfect,
      modelCalls: 0,
      consistency: 1,
    });

    for (const [model, code, result] of [
      [bad, 1, 'worse'],
      [good, 0, 'no different'],
    ]) {
      project.write({
        'other/qa-agent.yaml': `models: { default: { model: scripted, base-url: "${model.env.OPENAI_BASE_URL}" } }`,
      });
      expect(await json(project, 'eval', 'gold', '--cache', 'replies', '--candidate', 'other')).toMatchObject({
        code,
        comparison: { result },
      });
      const report = project.read('.qa-agent')['.qa-agent/comparison.html'];
      expect(report).toContain(`The candidate is ${result}`);
      expect(report.split('<img ').length - 1).toBe(code ? 6 : 0);
    }

    const [id] = (await project.command('golden', 'list', 'gold')).stdout.split('\n');
    await project.command(
      'golden',
      'label',
      'gold',
      id,
      '--task',
      '2',
      '--action',
      '1',
      '--element',
      '1',
      '--by',
      'a test',
    );
    const corrected = await json(project, 'eval', 'gold', '--cache', 'replies');
    expect(corrected.accuracy).toEqual({ action: 15 / 17, task: 8 / 9, replay: 0 });
  });

  test('a folder that is no run, or no dataset, exits 2', async () => {
    const project = projectWith('http://127.0.0.1:3000', ['see: x']);
    for (const args of [
      ['golden', 'add', '.', '--to', 'gold'],
      ['eval', 'gold'],
      ['audit', '.'],
    ])
      expect((await project.command(...args)).code).toBe(2);
  });
});

describe('audit', () => {
  test('finds what was planted, once each', async () => {
    const site = await serve({
      '/': ({ headers }) => `<h1>${headers['accept-language'].startsWith('ja') ? '求人' : 'Jobs'}</h1>
        <button style="width:40px;height:40px"><svg width=20 height=20><path d="M0 0h20v20z"/></svg></button>
        <p><button style="width:14px;height:14px;padding:0">+</button><button style="width:14px;height:14px;padding:0">-</button></p>
        <p style="color:#ccc">Terms apply</p><p>Hello {{name}}</p><p>nav.jobs.title</p><p>CafÃ©</p><p>See example.co.uk for 50%s of 5.1.2</p>
        <button style="padding:9px" onclick="this.after('Sent')">Apply now</button>`,
    });
    const project = projectWith(site.url, ['tap: Apply now', 'see: Terms apply'], 'matrix: { locale: [en-US, ja] }');
    await project.runAll();
    const { findings } = await json(project, 'audit', latestRun(project));
    expect(findings.map(({ area, rule }) => `${area} ${rule}`).sort()).toEqual([
      'accessibility contrast',
      'accessibility control-name',
      'accessibility target-size',
      'accessibility target-size',
      'i18n encoding',
      'i18n placeholder',
      'i18n raw-key',
      'i18n untranslated',
    ]);
  });
});
