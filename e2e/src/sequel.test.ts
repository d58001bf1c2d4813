import { expect, test } from 'vitest';
import { projectWith, sourcesOf } from './harness/project.ts';
import { done, scriptedModel, shows, tap, type } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

const form = (
  onInput = '',
) => `<input aria-label=Name oninput="${onInput}"><input aria-label=Town><label><input type=checkbox>Agree</label>
  <button onclick="$('p').textContent='Saved '+$('input').value">Save</button><p></p>`;
const rest = [type('Oslo', '"Town"'), tap('checkbox'), tap('"Save"')];

async function learn(page, first) {
  const model = await scriptedModel({ goals: { Register: [first, ...rest, done(shows('Saved Ada'))] } });
  const project = projectWith((await serve(page)).url, ['do: Register Ada from Oslo']);
  project.env = model.env;
  const run = await project.run();
  const calls = (part) => model.requests.filter(({ system }) => system.includes(part)).length;
  return { run, project, planned: calls('GOAL'), grounded: calls('pixels wide') };
}

test('one planner call fills in a form, and what the tree cannot confirm is still grounded', async () => {
  const { run, project, planned, grounded } = await learn(form(), { ...type('Ada', '"Name"'), followedBy: rest });
  expect([run.verdict, planned, grounded]).toEqual(['passed', 2, 2]);
  expect(sourcesOf(await project.run()).filter((source) => source === 'memory')).toHaveLength(4);
});

test('the planner looks again once the screen says something new', async () => {
  const page = form("$('p').textContent='That name is taken'");
  const { run, planned } = await learn(page, { ...type('Ada', '"Name"'), followedBy: rest });
  expect([run.verdict, planned]).toEqual(['passed', 5]);
});

test('nothing is named ahead past a button', async () => {
  const followedBy = [...rest, tap('"Save"')];
  const { run } = await learn(form(), { ...type('Ada', '"Name"'), followedBy });
  expect(sourcesOf(run).filter((source) => source === 'planner')).toHaveLength(4);
});
