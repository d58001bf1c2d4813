// It needs Appium, which takes too long to start for `npm test`.
import { createPhones } from '@qa-agent/devices/phone';
import { ActionKind } from '@qa-agent/proto';
import { mergeWithNext } from '@qa-agent/test-language/recording-plan';
import { expect, onTestFinished, test } from 'vitest';
import { sourcesOf } from '../harness/project.ts';
import { JobsApp } from '../mobile/rig/jobs-app.ts';
import { PhoneProject, plugIn } from '../mobile/rig/phone-project.ts';
import { Person, studioFor } from '../recorder/person.ts';

const passes = { verdict: 'passed', reason: '', modelCalls: 0 };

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
