import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { describe, expect, test } from 'vitest';
import { exited, Project, projectWith } from './harness/project.ts';
import { serveModel } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

const page = `<button onclick="$('p').textContent='Hello';hit('greet')">Greet</button><p></p>`;
const greeting = '{ do: Greet, via: [tap: Greet] }';

describe('run', () => {
  test('prints one JSON document, writes JUnit, and lets failed outrank inconclusive', async () => {
    const { url } = await serve(page);
    const project = new Project({
      'a.qa.yaml': `url: ${url}\ntags: [smoke]\nsteps: [tap: Greet, see: Hello]`,
      'b.qa.yaml': `url: ${url}\nsteps: [{ see: Goodbye, timeout: 200ms }]`,
      'c.qa.yaml': `url: ${url}\nsteps: [do: Greet]`,
    });
    const { code, stdout } = await project.command('run', '.', '--json', '--junit', 'out/junit.xml', '--workers', '3');
    const { tests, report } = JSON.parse(stdout);
    expect(code).toBe(1);
    expect(tests).toMatchObject([
      {
        name: 'a',
        verdict: 'passed',
        modelCalls: 0,
        bugs: [],
        steps: [{ actions: [{ source: 'exact' }] }, { actions: [] }],
      },
      { name: 'b', verdict: 'failed' },
      { name: 'c', verdict: 'inconclusive', reason: expect.stringContaining('QA_AGENT_MODEL') },
    ]);
    expect(existsSync(report)).toBe(true);
    expect(project.read('out')['out/junit.xml']).toContain('failures="1"');
    expect((await project.command('run', '--tag', 'smoke')).code).toBe(0);
    expect((await project.command('run', '--name', 'c')).code).toBe(3);
  });

  test('a bad file or flag exits 2, and nothing runs', async () => {
    const project = projectWith('http://127.0.0.1:3000', ['tapp: Save']);
    const { code, stderr } = await project.command('run');
    expect(code).toBe(2);
    expect(stderr).toMatch(/^test\.qa\.yaml:4:5: .*tap/);
    expect(existsSync(join(project.folder, '.qa-agent'))).toBe(false);
    expect((await project.command('run', '--workers', 'many')).code).toBe(2);
  });

  test('an unreachable model, or no browser, is inconclusive and says what to do', async () => {
    const project = projectWith((await serve(page)).url, ['do: Greet']);
    project.env = {
      QA_AGENT_MODEL: 'm',
      OPENAI_BASE_URL: `http://127.0.0.1:${await getPort({ host: '127.0.0.1' })}/v1`,
    };
    expect(await project.run()).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining('127.0.0.1'),
    });
    project.env = { QA_AGENT_BROWSER: join(project.folder, 'absent'), QA_AGENT_DRIVER: join(project.folder, 'absent') };
    expect(await project.command('run')).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('install Chrome or Chromium'),
    });
  });

  test.each(['SIGINT', 'SIGKILL'])('%s leaves no browser and no memory', async (signal) => {
    const site = await serve(page);
    const project = projectWith(
      site.url,
      [greeting, '{ see: Never, timeout: 60s }'],
      'teardown: [request: POST /hit?teardown]',
    );
    project.env = { TMPDIR: project.folder };
    const browsers = () =>
      execFileSync('ps', ['-eww', '-o', 'args'], { encoding: 'utf8' })
        .split('\n')
        .filter((line) => line.includes(project.folder));
    const child = project.spawn('run');
    const ended = exited(child);
    await expect.poll(() => site.hits, { timeout: 60_000 }).toEqual(['greet']);
    expect(browsers()).not.toEqual([]);
    child.kill(signal);
    const { code } = await ended;
    if (signal === 'SIGINT') expect({ code, hits: site.hits }).toEqual({ code: 3, hits: ['greet', 'teardown'] });
    await expect.poll(browsers, { timeout: 20_000 }).toEqual([]);
    expect(project.memory).toEqual({});
  });

  test('unreadable memory is named, and left as it is', async () => {
    const project = projectWith((await serve(page)).url, [greeting]);
    await project.run();
    const [[file, text]] = Object.entries(project.memory);
    for (const damaged of [
      text.replace('"TAP"', '"TELEPORT"'),
      text.replace('"version": 2', '"version": 3'),
      `<<<<<<< HEAD\n${text}`,
    ]) {
      project.write({ [file]: damaged });
      expect(await project.run()).toMatchObject({
        verdict: 'inconclusive',
        reason: expect.stringContaining('test.json'),
      });
      expect(project.memory).toEqual({ [file]: damaged });
    }
  });
});

test('forget drops one step, or a whole test', async () => {
  const project = projectWith((await serve(page)).url, [greeting, '{ do: Reload, via: [open: /] }']);
  await project.run();
  expect((await project.command('forget', 'test.qa.yaml', '--step', 'greet')).code).toBe(0);
  expect(JSON.parse(Object.values(project.memory)[0]).steps.map(({ step }) => step)).toEqual(['do: Reload']);
  expect((await project.command('forget', 'test')).code).toBe(0);
  expect(project.memory).toEqual({});
  expect((await project.command('forget', 'test')).code).toBe(2);
});

test('init writes a project that runs, and inspect lists what is on a page', async () => {
  const { url } = await serve(page);
  const project = new Project();
  expect((await project.command('init', url)).code).toBe(0);
  expect((await project.command('run')).code).toBe(0);
  const { elements } = JSON.parse((await project.command('inspect', url, '--json')).stdout);
  expect(elements).toContainEqual(
    expect.objectContaining({
      role: 'button',
      name: 'Greet',
      text: 'Greet',
      bounds: expect.objectContaining({ x: 8, y: 8 }),
    }),
  );
});

test('doctor is content with no model, and finds one that agrees to everything unfit', async () => {
  const project = new Project();
  expect(await project.command('doctor')).toMatchObject({ code: 0, stdout: expect.stringMatching(/browser +ok/) });
  const opinions = Object.fromEntries([...'ABCD'].map((key) => [key, { why: 'yes', yes: true }]));
  const json = {
    reasoning: 'yes',
    status: 'done',
    holds: true,
    facts: [{ kind: 'shows', text: 'Invoices' }],
    x: 1,
    y: 1,
    ...opinions,
  };
  project.env = (await serveModel(() => ({ json }))).env;
  const { code, stdout } = await project.command('doctor');
  expect(code).toBe(1);
  expect(stdout).toMatch(/planner +unfit.*grounding +unfit.*reasoner +unfit/s);
});
