import { Verdict } from '@qa-agent/proto';
import { mergeWithNext } from '@qa-agent/test-language/recording-plan';
import { expect, onTestFinished, test } from 'vitest';
import { Project, sourcesOf } from '../harness/project.ts';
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
