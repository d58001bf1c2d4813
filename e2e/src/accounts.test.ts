import { expect, test } from 'vitest';
import { noteTest, serveOneSessionApp } from './fleet/one-session-app.ts';
import { Project } from './harness/project.ts';
import { done, scriptedModel, shows, tap } from './harness/scripted-model.ts';

async function notebook(names, tests) {
  const app = await serveOneSessionApp(names);
  const project = new Project({ ...app.files, ...tests });
  project.env = app.secrets;
  return { app, project };
}

test('tests on one machine take turns with accounts and locks, and no code is used twice or stored', async () => {
  const { app, project } = await notebook(['ada', 'bob'], {
    'a.qa.yaml': noteTest('totp', true),
    'b.qa.yaml': noteTest('mail', true),
    'c.qa.yaml': noteTest('mail'),
    'd.qa.yaml': noteTest('totp'),
  });
  const results = await project.runAll({ workers: 4 });
  expect(results.map(({ verdict, reason }) => reason || verdict)).toEqual(Array(4).fill('passed'));
  expect(app.collisions).toEqual([]);
  expect(app.resets.toSorted()).toEqual(app.signIns.toSorted());
  expect(app.codes).toHaveLength(4);
  const stored = Object.values(project.read('.qa-agent')).join('\n');
  expect(stored).toContain('${secret.code.code}');
  for (const secret of Object.values(app.secrets)) expect(stored).not.toContain(secret);
  for (const code of app.codes) expect(stored).not.toMatch(new RegExp(`(?<![\\w.])${code}\\b`));
});

test('what was learned with one account replays with another', async () => {
  const steps = `account: member
steps:
  - { use: sign-in, with: { user: "\${account.user}", secret: "\${account.password}" } }
  - do: Write something down`;
  const { app, project } = await notebook(['ada', 'bob'], { 'a.qa.yaml': steps });
  const model = await scriptedModel({
    goals: { Write: [tap('button "Add a note"'), done(shows('Hello ada'), shows('1 notes'))] },
  });
  project.env = { ...app.secrets, ...model.env };
  expect(await project.run()).toMatchObject({ verdict: 'passed' });
  project.write({ 'qa-agent.yaml': app.files['qa-agent.yaml'].replace(/^ +ada: .*\n/m, '') });
  expect(await project.run()).toMatchObject({ verdict: 'passed', modelCalls: 0 });
  expect(app.signIns).toEqual(['ada', 'bob']);
});

test('an account that cannot be reset is given to no other test', async () => {
  const { app, project } = await notebook(['ada'], {
    'a.qa.yaml': noteTest('password'),
    'b.qa.yaml': noteTest('password'),
  });
  app.refusesResets = true;
  expect(await project.runAll({ workers: 1 })).toMatchObject([
    { verdict: 'passed' },
    { verdict: 'inconclusive', reason: 'the account ada could not be reset: POST /reset gave 503' },
  ]);
  expect(app.signIns).toEqual(['ada']);
});
