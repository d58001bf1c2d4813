import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Project, projectWith } from './harness/project.ts';
import { serve } from './harness/site.ts';

const secret = 'canary-91b7e2-secret';
const cut = 'width:70px;overflow:hidden;white-space:nowrap';
const body = `<html lang="en"><title>Jobs</title><h1>Jobs</h1>
  <img width="30" height="30" src="data:,"><p style="color:#888">Updated hourly</p><p style="color:#888">Terms apply</p>
  <p style="${cut}">Signed in with ${secret}</p><p style="${cut};text-overflow:ellipsis">A title that is rightly cut short</p>
  <p style="width:70px;overflow:auto;white-space:nowrap" tabindex="0">A line that can be scrolled</p>
  <p style="position:absolute;width:1px;height:1px;overflow:hidden">For screen readers only</p>
  <p>הבקשה שלך נשלחה בהצלחה.</p><p dir="auto">תודה רבה על הבקשה שלך.</p><p>עברית</p>
  <input aria-label="Key"><button style="padding:9px" onclick="this.after(' Globals: ' + window.axe + ' ' + modules)">Apply</button>
  <script>var modules = 0; window.axe = 'own'; window.define = () => modules++; define.amd = {}</script>`;

const runFolderOf = ({ folder }) =>
  join(folder, '.qa-agent/runs', readdirSync(join(folder, '.qa-agent/runs')).sort().at(-1));
const audit = async (project) => JSON.parse((await project.command('audit', runFolderOf(project), '--json')).stdout);

async function runOnPlantedPage(options) {
  const site = await serve({
    '/': (_, response) => {
      response.setHeader('content-security-policy', "script-src 'unsafe-inline'");
      return body;
    },
  });
  const project = projectWith(site.url, [
    '{ type: "${secret.KEY}", into: Key }',
    'tap: Apply',
    'see: "Globals: own 0"',
  ]);
  project.env = { KEY: secret };
  expect(await project.run(options)).toMatchObject({ verdict: 'passed' });
  return project;
}

test('a run with --audit gives axe-core findings, unseen by the app, and marks them in the report', async () => {
  const project = await runOnPlantedPage({ audit: true });
  const { findings, unchecked, report } = await audit(project);
  expect(findings.map(({ rule, message }) => [rule, message])).toEqual([
    ['contrast', '"Updated hourly" (p) is too faint: #888888 on #ffffff is 3.54 to 1'],
    ['image-alt', expect.stringContaining('img')],
    ['clipped', '"Signed in with ${secret.KEY}" is cut off (p)'],
    ['direction', expect.stringContaining('הבקשה שלך נשלחה')],
  ]);
  expect(unchecked.join()).not.toContain('--audit');
  expect(Object.values(project.read('.qa-agent/runs')).join()).not.toContain(secret);

  const steps = ['see: 4 findings', 'see: How to mend it', 'see: Not checked'];
  const reader = new Project({ 'read.qa.yaml': `url: ${pathToFileURL(report)}#audit\nsteps: [${steps.join(', ')}]` });
  expect(await reader.run()).toMatchObject({ verdict: 'passed' });
});

test('a plain run gives the rest, and says what it could not check', async () => {
  const project = await runOnPlantedPage({});
  const { findings, unchecked } = await audit(project);
  expect(findings.map(({ rule }) => rule)).toEqual(['clipped', 'direction']);
  expect(unchecked).toEqual(
    expect.arrayContaining(['--audit', 'Untranslated', 'Web vitals'].map((part) => expect.stringContaining(part))),
  );

  rmSync(join(runFolderOf(project), 'artifacts'), { recursive: true });
  expect(await audit(project)).toMatchObject({
    screens: 0,
    unchecked: expect.arrayContaining([expect.stringContaining('expired')]),
  });
});
