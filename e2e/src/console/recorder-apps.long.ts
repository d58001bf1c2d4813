// Recordings that need a server or Appium, which take too long to start for `npm test`.
import { createPhones } from '@qa-agent/phone-device';
import { ActionKind, Verdict } from '@qa-agent/proto';
import { mergeWithNext } from '@qa-agent/recording';
import { expect, onTestFinished, test } from 'vitest';
import { Project, sourcesOf } from '../harness/project.ts';
import { JobsApp } from '../mobile/rig/jobs-app.ts';
import { PhoneProject, plugIn } from '../mobile/rig/phone-project.ts';
import { launch } from '../real-apps/launch.ts';
import { Person, studioFor } from '../recorder/person.ts';

const passes = { verdict: 'passed', reason: '', modelCalls: 0 };

test('a recording of the Django admin replays, with a new group on each run', async () => {
  const app = await launch('django');
  onTestFinished(() => app.stop());
  const project = new Project();
  const person = await Person.start(await studioFor(project), `${app.url}/admin/`);
  await person.type('admin', ({ name }) => name.startsWith('Username'));
  await person.type('correct-horse', ({ inputType }) => inputType === 'password');
  await person.tap(({ name, text, role }) => role === 'button' && /^log in$/i.test(text || name));
  await person.tap({ after: 'Groups', the: 'Add' });
  await person.type('Auditors', ({ name, role }) => role === 'textbox' && name.startsWith('Name'));
  await person.press('Enter');
  await person.check(({ text }) => text.includes('added successfully'));
  await person.edit((plan, { events }) => ({
    ...[0, 0, 1, 1].reduce((merged, at) => mergeWithNext(merged, events, at), plan),
    unique: [4],
  }));
  expect(await person.tryIt()).toMatchObject({ verdict: Verdict.PASSED, reason: '' });
  await person.approve();

  project.env = { PASSWORD: 'correct-horse' };
  const run = await project.run();
  expect([run, sourcesOf(run)]).toMatchObject([passes, Array(6).fill('memory')]);
  const groups = Object.keys(await app.stored()).map((key) => /Auditors[\w-]*/.exec(key)?.[0]);
  expect(new Set(groups.filter(Boolean)).size).toBe(3);
  expect(JSON.stringify(project.read('.'))).not.toContain('correct-horse');
});

test('a recording on a stand-in phone replays', async () => {
  const app = new JobsApp('android');
  const project = new PhoneProject('android', [await plugIn('android', app)], ['back']);
  const phones = createPhones();
  onTestFinished(() => phones.close());
  const person = await Person.start(await studioFor(project, phones), '', 'default');
  await person.tap({ after: 'Data analyst', the: 'Save' });
  await person.act(ActionKind.SCROLL, 'Data analyst', { value: 'down' });
  await person.tap('My list');
  await person.check('Data analyst');
  await person.edit((plan, { events }) => mergeWithNext(mergeWithNext(plan, events, 0), events, 0));
  const run = await project.run({ paths: [await person.approve()], devices: createPhones() });
  expect([run, sourcesOf(run)]).toMatchObject([passes, Array(3).fill('memory')]);
  expect(app.done).toEqual(['saved Data analyst', 'saved Data analyst']);
});
