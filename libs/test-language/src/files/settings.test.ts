import { describe, expect, it } from 'vitest';
import { loadSettings } from './settings.ts';
import { problemsOf, writeProject } from './testing/sample-project.ts';

describe('settings', () => {
  it('has defaults without a file', async () => {
    expect(await loadSettings({ folder: await writeProject({}), env: {} })).toMatchObject({
      targets: new Map(),
      budget: { actions: 20, timeMs: 900_000, tokens: 150_000 },
      timeoutMs: 5000,
    });
  });

  it('reads every key, with values from the environment', async () => {
    const folder = await writeProject({
      'qa-agent.yml': `
Targets:
  Phone:
    URL: \${env.APP}/m
    viewport: 390x844
    pixel-ratio: 1.5
    locale: de_DE
    forbid: { controls: [Pay], routes: [/admin/*] }
timeout: \${env.WAIT:-8s}
workers: 3
browser: { binary: /a, driver: /b }
Models:
  Planner: { Model: m, base-url: "http://localhost:8000/v1" }
`,
    });
    const settings = await loadSettings({ folder, env: { APP: 'http://a.test', QA_AGENT_BROWSER: '/c' } });
    expect(settings).toMatchObject({
      timeoutMs: 8000,
      workers: 3,
      browser: { binary: '/c', driver: '/b' },
      models: { planner: { model: 'm' } },
    });
    expect(settings.targets.get('Phone')).toMatchObject({
      name: 'Phone',
      url: 'http://a.test/m',
      viewportWidth: 390,
      viewportHeight: 844,
      pixelRatio: 1.5,
      locale: 'de-DE',
      forbiddenControls: ['Pay'],
      forbiddenRoutes: ['/admin/*'],
    });
  });

  it.each([
    ['timeout: ${env.WAIT}', '1:10: the environment variable WAIT is not set'],
    ['timeout: ${KEY}', '1:10: settings take only ${env.NAME}'],
    ['workers: 0', '1:10: "workers" must be a whole number above 0'],
    ['target: x', '1:1: unknown key "target"; did you mean "targets"?'],
    ['targets:\n  a: { viewport: big }', '2:18: "viewport" must be a width and a height'],
    ['targets:\n  a:\n    url: ${env.KEY}', '3:10: "url" must start with http://'],
    ['models:\n  planner: { modle: m }', '2:14: unknown key "modle"; did you mean "model"?'],
    ['models:\n  grounding: { modle: m }', '2:16: unknown key "modle"'],
    ['models:\n  planner: { timeout: 5 }', '2:23: "timeout" is not valid: expected a duration'],
    ['models:\n  planner: { timeout: 5s }', '1:1: models.planner names no model'],
  ])('refuses %j', async (yaml, cause) => {
    const problems = await problemsOf({ 'qa-agent.yaml': yaml }, { env: { KEY: 'hunter2' } });
    expect(problems).toEqual([expect.stringContaining(`qa-agent.yaml:${cause}`)]);
    expect(problems[0]).not.toContain('hunter2');
  });

  it('refuses two settings files', async () => {
    expect(await problemsOf({ 'qa-agent.yaml': '', 'qa-agent.yml': '' })).toEqual([
      expect.stringContaining('keep one'),
    ]);
  });
});
