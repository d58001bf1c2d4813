import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TriageOptions, triageRun } from '@qa-agent/runner/triage';
import { expect, test } from 'vitest';
import { Project, sharedDevices } from '../harness/project.ts';
import { scriptedModel, serveModel } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';

const triage = async (project: Project, options: Partial<TriageOptions> = {}) =>
  (await triageRun({ ...project, devices: sharedDevices, interruption: new AbortController().signal, ...options }))
    .triage;

const page = (label: string, onclick = `$('p').textContent = 'Stored'`) =>
  `<h1>Jobs</h1><button onclick="${onclick}">${label}</button><p></p>`;
const testAt = (url: string) =>
  `url: ${url}\nsteps: [{ tap: Save, timeout: 1s }, { see: Stored, timeout: 1s }, request: POST /hit?end]`;

test('sorts failures by their evidence, reruns only the failing part, and answers from what it kept', async () => {
  const names = ['bug', 'down', 'flaky', 'renamed', 'renamed-too'];
  const site = await serve(Object.fromEntries(names.map((name) => [`/${name}`, page('Save')])));
  const project = new Project({
    'qa-agent.yaml': `targets: { default: { url: "${site.url}", build: "\${env.BUILD}" } }`,
    ...Object.fromEntries(names.map((name, at) => [`${at}-${name}.qa.yaml`, testAt(`/${name}`)])),
    'sound.qa.yaml': 'name: Sound\nurl: /renamed\nsteps: [see: Jobs]',
  });
  project.env = { BUILD: '1.9' };
  await project.runAll();
  Object.assign(site.pages, { '/renamed': page('Keep'), '/renamed-too': page('Keep') });
  project.env = { BUILD: '1.10' };
  await project.runAll({ paths: ['3-renamed.qa.yaml'] });
  Object.assign(site.pages, {
    '/bug': page('Save', 'job.id'),
    '/down': (_, response) => void response.writeHead(503, { 'content-type': 'text/html' }).end('<h1>Back soon</h1>'),
    '/flaky': '<h1>Loading</h1>',
  });
  project.env = { BUILD: '1.11' };
  await project.runAll();
  site.pages['/flaky'] = page('Save');
  const kept = () => [project.read('.qa-agent/history'), project.read('.qa-agent/bug-records'), [...site.hits]];
  const before = kept();

  const { failures, modelCalls } = await triage(project, { reruns: 1 });
  expect(failures.map(({ cause }) => cause)).toEqual([
    'app-bug',
    'environment',
    'flake',
    'outdated-test',
    'outdated-test',
  ]);
  expect(failures[3]).toMatchObject({
    why: '"Save" now reads "Keep"',
    lastPass: { build: '1.9' },
    firstFailure: { build: '1.10' },
    alike: expect.arrayContaining(['4-renamed-too']),
  });
  expect(readFileSync(join(failures[0].reruns[0].folder, 'device.log'), 'utf8')).toContain('job is not defined');
  expect([modelCalls, ...kept()]).toEqual([0, ...before]);

  const model = await serveModel(({ system }) => ({
    json: system.includes('QUESTION')
      ? { answer: 'Since 1.10.', evidence: [1] }
      : { reasoning: 'It was meant.', cause: 'outdated-test', sure: true },
  }));
  project.env = { ...project.env, ...model.env };
  await triage(project, { question: 'Since when?' });
  const asked = await project.command('triage', 'latest', 'And why?');
  expect([asked.code, asked.stdout]).toEqual([0, expect.stringContaining('Since 1.10.')]);
  // Two doubts and two questions: what is certain, or settled, is not paid for.
  expect(model.requests).toHaveLength(4);
  expect(model.requests[3].text).toMatch(/on build 1\.10.*"Since when\?" was answered/s);
  expect(model.requests[3].text).toContain('These tests passed: "Sound".');
  expect((await project.command('summary')).stdout).toContain('- **Cause:** flake (certain)');
});

test("offers an agent's error to a golden set, and leaves a question open with no model", async () => {
  const site = await serve(page('Save'));
  const project = new Project({ 'test.qa.yaml': `url: ${site.url}\nsteps: [do: Save it]` });
  project.env = (await scriptedModel({ goals: { 'Save it': [{ status: 'stuck' }] } })).env;
  await project.run();
  project.env = {};
  const { code, stdout, stderr } = await project.command(
    'triage',
    'latest',
    'Why?',
    '--reruns',
    '0',
    '--golden',
    'golden',
  );
  expect([code, stderr]).toEqual([3, expect.stringContaining('The question has no answer')]);
  expect(stdout).toMatch(/agent error.*Added test-/s);
  expect(Object.values(project.read('golden/cases'))).toEqual([expect.stringContaining('agent-error')]);
});
