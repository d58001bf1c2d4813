// What real phones do that a simple one would not, through the real Appium server and drivers.
import { expect, test } from 'vitest';
import { done, scriptedModel, shows, type } from '../harness/scripted-model.ts';
import { FormApp } from './rig/form-app.ts';
import { PhoneProject, plugIn } from './rig/phone-project.ts';

const typeAndBook = ['{ type: Oslo, into: City }', 'tap: Book'];

async function run(platform, steps, traits = {}) {
  const app = Object.assign(new FormApp(platform), traits);
  const { verdict, reason, bugs } = await new PhoneProject(platform, [await plugIn(platform, app)], steps).runOnPhone();
  return { verdict, reason, bugs, done: app.done };
}

test.each([
  ['scrolls', { scrolls: true }],
  ["uses an iPad's own key", { keys: ['q', 'done', 'Hide keyboard'] }],
])('to reach what the keyboard covers, iOS %s', async (_, traits) => {
  expect(await run('ios', typeAndBook, traits)).toMatchObject({ verdict: 'passed', done: ['booked Oslo Economy 00'] });
});

test.each(['done', 'return'])('an iPhone whose key is "%s" submits nothing, and the app is not blamed', async (key) => {
  expect(await run('ios', typeAndBook, { keys: ['q', key] })).toEqual({
    verdict: 'inconclusive',
    reason: expect.stringContaining('press: Enter'),
    bugs: [],
    done: [],
  });
});

test('wheels are turned and read back', async () => {
  const steps = ['{ select: Business, from: Wheel 1 }', '{ type: 30, into: Wheel 2 }', 'tap: Book'];
  const { verdict, reason, done } = await run('ios', [...steps, '{ type: First, into: Wheel 1 }']);
  expect(done).toEqual(['booked  Business 30']);
  expect([verdict === 'passed', reason]).toEqual([false, expect.stringContaining('holds "Business", not "First"')]);
});

test("Android's suggestions are chosen from their popup, on a screen that cannot be photographed", async () => {
  const steps = ['{ type: Lis, into: City }', 'tap: Lisbon', 'tap: Book', 'not-see: "09:41"'];
  expect(await run('android', steps, { isSecure: true })).toMatchObject({ verdict: 'passed', done: ['booked Lisbon'] });
});

test('a goal is learned on a screen that cannot be photographed', async () => {
  const phone = await plugIn('android', Object.assign(new FormApp('android'), { isSecure: true }));
  const project = new PhoneProject('android', [phone], ['do: Get a suggestion for Lis']);
  project.env = (await scriptedModel({ goals: { Lis: [type('Lis', 'textbox'), done(shows('Lisbon'))] } })).env;
  expect(await project.runOnPhone()).toMatchObject({ verdict: 'passed', reason: '' });
});
