import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { Project, projectWith } from '../harness/project.ts';
import { done, scriptedModel, shows, tap, type } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';
import { installInto, runSpecs } from './spec-project.ts';

const notes = (archiving) => `<label>Note <input></label>
  <button onclick="fetch('/notes', { method: 'POST' }).then(() => $('ul').innerHTML += '<li>' + $('input').value)">Add</button>
  <button onclick="fetch('/fail', { method: 'POST' }).then(({ status }) => $('p').append('Answered ' + status))">Fail</button>
  <button onclick="$('output').value = confirm('Sure?')">Clear</button>
  <button onclick="${archiving}; $('p').append('Archived')">Archive</button>
  <a href="/help" target="_blank">Help</a><ul></ul><p></p><output></output>`;

test('qa works between the calls of a spec, replays with no model, and keeps nothing of a spec that failed', {
  timeout: 240_000,
}, async () => {
  const site = await serve({
    '/': notes("hit('archive')"),
    '/notes': () => sleep(300, ''),
    '/fail': (_, response) => void response.writeHead(500).end(),
    '/help': ({ socket }) => `<h1>How to add</h1><iframe src="http://localhost:${socket.localPort}/more"></iframe>`,
    '/more': `<button onclick="this.after('Much more')">More</button>`,
  });
  let turns = 0;
  const model = await scriptedModel({
    goals: {
      'Add the note': (prompt) => {
        const [note] = /milk \w+/.exec(prompt);
        model.script.sentences[note] = [shows(note)];
        return ++turns > 1 ? done(shows(note)) : { ...type(note, 'textbox'), followedBy: [tap('Add')] };
      },
      Fly: [{ status: 'stuck' }],
    },
    sentences: { 'by hand': [shows('by hand')] },
  });
  const project = new Project({
    '.env': 'PIN=open-sesame-43',
    'notes.spec.js': readFileSync(new URL('notes.spec.cjs', import.meta.url), 'utf8'),
    'playwright.config.js': `module.exports = { fullyParallel: true, workers: 2, timeout: 90000, use: { baseURL: '${site.url}',
      viewport: { width: 900, height: 600 }, locale: 'en-GB', launchOptions: { args: ['--site-per-process'], executablePath: process.env.QA_AGENT_BROWSER } } };`,
  });
  installInto(project.folder);
  const env = { ...model.env, CODE: 'open-sesame-42' };

  const [between, pages, dropped, caught, unsure, late] = await runSpecs(project.folder, env);
  expect([between, pages, dropped].map(({ errors }) => errors)).toEqual([[], [], []]);
  const [, adding] = between.steps;
  expect(adding).toMatchObject({ title: 'qa.do: Add the note ${note}', steps: [{}, { title: 'tap button "Add"' }] });
  // The spec's own request of the same shape neither hides this write, nor is its failing one blamed on a step.
  expect(between.qa.steps.flatMap(({ actions }) => actions.flatMap(({ writes }) => writes))).toMatchObject([
    { operation: 'POST /notes', outcome: 'succeeded' },
  ]);
  expect(between.attachments.map(({ name }) => name)).toEqual(expect.arrayContaining(['evidence', 'screen']));
  expect(pages.qa.steps[2].warnings).toEqual([expect.stringContaining('left a dialog open')]);
  expect(caught.errors).toEqual([expect.stringMatching(/qa.do: Send failed[\s\S]*POST \/fail answers 500/)]);
  expect(unsure.errors).toEqual([expect.stringMatching(/qa.do: Fly was inconclusive[\s\S]*> \d+ \| +await qa.do/)]);
  expect(unsure.expectedStatus).toBe('passed');
  expect([late.status, late.qa.verdict]).toEqual(['failed', 'passed']);
  const { memory } = project;
  expect(Object.keys(memory).join()).toMatch(/^[^,]*a-dropped-write[^,]*,[^,]*dialogs[^,]*,[^,]*steps-between[^,]*$/);
  const attached = between.attachments.map(({ body = '' }) => atob(body));
  const outputs = { ...memory, ...project.read('test-results'), between, attached, asked: model.requests };
  expect(Object.keys(outputs).filter((name) => JSON.stringify(outputs[name]).includes('open-sesame'))).toEqual([]);

  const calls = model.requests.length;
  site.pages['/'] = notes('');
  const again = await runSpecs(project.folder, { ...env, BROKEN: '1' });
  expect(again.slice(0, 3).map(({ errors }) => errors)).toEqual([
    [],
    [],
    [expect.stringMatching(/qa.do: Archive was inconclusive[\s\S]*POST \/hit is not sent/)],
  ]);
  expect(model.requests).toHaveLength(calls);
  expect(project.memory).toEqual(memory);
});

test('run() answers with results, and throws for a misspelt option', async () => {
  const site = await serve('<h1>Hello</h1><label>Pin <input></label>');
  const project = projectWith(site.url, ['see: Hello', '{ type: "${secret.PIN}", into: Pin }']);
  installInto(project.folder);
  project.write({
    '.env': 'PIN=open-sesame',
    'main.mjs': `import { run } from 'qa-agent';
      console.log(JSON.stringify([await run(), await run({ tag: 'x' }).catch(({ message }) => message)]));`,
  });
  const { stdout } = await promisify(execFile)(process.execPath, ['main.mjs'], { cwd: project.folder });
  expect(JSON.parse(stdout)).toMatchObject([
    { summary: { verdict: 'passed' }, tests: [{ steps: [{ text: 'see: Hello', verdict: 'passed' }, {}] }] },
    'run(): Unrecognized key: "tag"',
  ]);
});
