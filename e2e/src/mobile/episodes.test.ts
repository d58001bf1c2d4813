// Recorded episodes from ../shared/data/mobile, through the agent, Appium and its Android driver.
import { readPhoneScreen } from '@qa-agent/screen/phone';
import { describe, expect, test } from 'vitest';
import { sourcesOf } from '../harness/project.ts';
import { done, scriptedModel, shows } from '../harness/scripted-model.ts';
import { EpisodeApp, hasMobileData } from './rig/episode-app.ts';
import { PhoneProject, plugIn } from './rig/phone-project.ts';

/** A recorded action as a planner would name it on the screen that is showing. */
function moveFor(app, { raw, type, target }) {
  const { elements } = readPhoneScreen(app.source()).screen;
  const on = (index) => (index < 0 ? undefined : `[${index}] `);
  if (type === 'text')
    return { kind: 'type', value: /"(.*)"/.exec(raw)[1], on: on(elements.findIndex(({ focused }) => focused)) };
  const isTarget = ({ bounds: { x, y, width, height }, accepts }) =>
    accepts.length > 0 && [x, y, x + width, y + height].join() === target?.bounds.join();
  return { kind: 'tap', on: on(elements.findIndex(isTarget)) };
}

async function play(name, steps) {
  const app = new EpisodeApp(name);
  const phone = await plugIn('android', app);
  const project = new PhoneProject('android', [phone], steps);
  // The recorded model named elements, not points.
  const settings = JSON.parse(project.read('.')['qa-agent.yaml']);
  project.write({ 'qa-agent.yaml': JSON.stringify({ ...settings, models: { grounding: 'none' } }) });
  return { app, phone, project };
}

describe.skipIf(!hasMobileData)('recorded episodes', () => {
  test('the path learned on wifi-a replays on wifi-b, five days later', async () => {
    const steps = ['do: Open the Internet settings'];
    const a = await play('wifi-a', steps);
    const next = () =>
      a.app.position < 3 ? moveFor(a.app, a.app.steps[a.app.position].action) : done(shows('Saved networks'));
    a.project.env = (await scriptedModel({ goals: { Internet: next } })).env;
    expect(await a.project.runOnPhone()).toMatchObject({ verdict: 'passed', reason: '' });

    const b = await play('wifi-b', steps);
    b.project.write(a.project.memory);
    const replayed = await b.project.runOnPhone();
    expect(replayed).toMatchObject({ verdict: 'passed', reason: '', modelCalls: 0 });
    expect([sourcesOf(replayed), b.app.position]).toEqual([['memory', 'memory', 'memory'], 3]);
  });

  test.each([
    ['weather', 7],
    ['clock-timer', 4],
    ['zh-dark-mode-a', 2],
  ])('the loop in %s is stopped early', async (name, mostActions) => {
    const { app, project } = await play(name, ['do: Reach the goal']);
    const recorded = app.steps.map(({ action }) => action).filter(Boolean);
    let asked = 0;
    // Left alone, this planner would repeat its last action until the budget of 20 was spent.
    const next = () => moveFor(app, recorded[Math.min(asked++, recorded.length - 1)]);
    project.env = (await scriptedModel({ goals: { Reach: next } })).env;
    const result = await project.runOnPhone();
    const sent = sourcesOf(result).length;
    console.info(`${name}: ${recorded.length} recorded, ${asked} proposed, ${sent} sent; ${result.reason}`);
    expect(result).toMatchObject({
      verdict: 'inconclusive',
      bugs: [],
      reason: expect.stringMatching(/circles|turned down/),
    });
    expect(sent).toBeLessThanOrEqual(mostActions);
    expect(project.memory).toEqual({});
  });
});
