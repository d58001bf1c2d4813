import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectWith } from './harness/project.ts';
import { done, scriptedModel, serveModel, shows, tap } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

const page = `${['Ann', '&lt;b&gt;Bob'].map((name) => `<button onclick="$('p').textContent+='Chose '+this.textContent">${name}</button>`).join('')}<p></p>`;
const choosing = (name) => ({ goals: { Pick: [tap(name), done(shows('Chose Ann'))] } });

test('shadows never act, hold up or fail a run, and their disagreements are reported', async () => {
  const site = await serve(page);
  const project = projectWith(site.url, ['do: Pick Ann', 'not-see: Chose <b>Bob']);
  const trialsStored = () =>
    Object.keys(project.read('.qa-agent/experiments/trials')).filter((name) => name.endsWith('.json')).length;
  const production = await scriptedModel({
    ...choosing('Ann'),
    // Its last answer waits, so that the run outlasts every shadow that does answer.
    thinking: async () => {
      if (production.requests.at(-1).system.includes('audit'))
        await expect.poll(trialsStored, { timeout: 60_000 }).toBe(7);
    },
  });
  const candidates = {
    twin: ['planner', await scriptedModel(choosing('Ann'))],
    other: ['planner', await scriptedModel(choosing('Bob'))],
    silent: ['planner', await serveModel(() => new Promise(() => undefined))],
    refusing: ['planner', await serveModel(() => ({ status: 401 }))],
    astray: ['grounding', await serveModel(() => ({ json: { x: 400, y: 400 } }))],
    unsampled: ['planner', await scriptedModel({}), 0],
  };
  const shadows = Object.entries(candidates).map(([name, [role, { env }, sample = 1]]) => [
    name,
    { role, sample, model: name, 'base-url': env.OPENAI_BASE_URL },
  ]);
  project.write({ 'qa-agent.yaml': JSON.stringify({ models: { shadows: Object.fromEntries(shadows) } }) });
  project.env = production.env;
  const run = await project.run();
  expect(run).toMatchObject({ verdict: 'passed', modelCalls: production.requests.length });

  const { experiments, report } = JSON.parse((await project.command('experiments', '--json')).stdout);
  expect(experiments.map(({ name, agreed, disagreed, unanswered }) => [name, agreed, disagreed, unanswered])).toEqual([
    ['astray', 0, 1, 0],
    ['other', 1, 1, 0],
    ['refusing', 0, 0, 2],
    ['silent', 0, 0, 2],
    ['twin', 2, 0, 0],
  ]);
  const html = readFileSync(report, 'utf8');
  expect(html.match(/<img /g)).toHaveLength(2);
  expect(html).toContain('&lt;b&gt;Bob');
  expect(html).not.toContain('<b>Bob');
});
