import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { canRunCluster, startCluster } from '../cluster/cluster.ts';
import { patiently } from '../cluster/shop.ts';
import { projectWith } from '../harness/project.ts';
import { done, scriptedModel, shows, tap } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';

const page = `${['Ann', 'Bob'].map((name) => `<button onclick="$('p').textContent='Chose ${name}'">${name}</button>`).join('')}<p></p>`;
const choosing = (name) => ({ goals: { Pick: [tap(name), done(shows('Chose Ann'))] } });

test.skipIf(!canRunCluster)('a cluster keeps golden sets and shadow trials', async () => {
  const [site, production, other] = [
    await serve(page),
    await scriptedModel(choosing('Ann')),
    await scriptedModel(choosing('Bob')),
  ];
  const shadows = { other: { role: 'planner', sample: 1, model: 'other', 'base-url': other.env.OPENAI_BASE_URL } };
  const cluster = await startCluster({ env: production.env, settings: { models: { shadows } } });
  onTestFinished(cluster.stop);
  const project = projectWith(site.url, ['do: Pick Ann', '{ see: Chose Bob, timeout: 100ms }'], 'rerun: false');
  project.env = cluster.clientEnv;
  const command = (...args) => project.command(...args, '--server', cluster.url);
  const send = (method, path, body, token = 'runner') =>
    cluster.fetch(path, { method, token, body: JSON.stringify(body) });
  expect((await command('run')).code).toBe(1);
  const [{ id: run }] = (await cluster.api('GET runs')).runs;

  await expect
    .poll(() => cluster.api('GET experiments'), patiently)
    .toMatchObject({ experiments: [{ name: 'other', candidate: 'other', agreed: 1, disagreed: 1 }] });
  const { trials } = await cluster.api('GET experiments/{experiment}/trials', {
    experiment: 'other',
    query: { outcome: 'disagreed' },
  });
  expect(trials).toMatchObject([{ candidate: { choice: 'tap button "Bob"' } }]);
  expect((await cluster.fetch(`artifacts/${trials[0].markedKey}`)).headers.get('content-type')).toBe('image/jpeg');
  expect(await (await cluster.fetch('experiments/other/report.html')).text()).toContain('<img ');
  expect((await command('experiments')).stdout).toContain('agreed on 1 of 2');

  for (const token of ['viewer', 'stranger'])
    expect((await send('POST', 'golden/main/runs', { run }, token)).status).toBe(403);
  expect((await send('POST', 'golden/main/runs', { run, test: 7 })).status).toBe(400);
  expect((await command('golden', 'add', run, '--to', 'main', '--tag', 'smoke')).stdout).toContain(
    '2 tasks, 1 actions',
  );
  const [{ id }] = (await cluster.api('GET golden/{set}', { set: 'main', query: { tag: 'smoke' } })).cases;
  expect(JSON.parse((await command('eval', 'main', '--json')).stdout).accuracy).toEqual({
    action: 1,
    task: 1,
    replay: 1,
  });

  const labels = await Promise.all(
    [{ task: 1, action: 1, element: 2, by: 'admin' }, { task: 2, should: 'pass' }, { task: 9 }].map((body) =>
      send('POST', `golden/main/cases/${id}/labels`, body),
    ),
  );
  expect(labels.map(({ status }) => status)).toEqual([200, 200, 400]);
  expect((await cluster.api('GET golden/{set}/cases/{case}', { set: 'main', case: id })).tasks).toMatchObject([
    { actions: [{ label: { by: 'admin, through runner' } }] },
    { falseAlarm: true, label: { by: 'runner' } },
  ]);
  expect((await command('golden', 'tag', 'main', id, 'kept')).code).toBe(0);
  expect((await command('golden', 'stale', 'main', run)).stdout).toContain('stale: 0');

  expect((await command('golden', 'pull', 'main', '--to', 'copy')).code).toBe(0);
  expect((await command('golden', 'push', 'copy', '--to', 'second')).stdout).toContain(`Added ${id}`);
  expect(await cluster.api('GET golden/{set}', { set: 'second' })).toEqual(
    await cluster.api('GET golden/{set}', { set: 'main' }),
  );
  expect((await cluster.api('GET golden')).sets).toMatchObject([
    { name: 'main', negatives: 1, reviewed: 2, tags: ['kept'] },
    { name: 'second' },
  ]);

  const [key] = readdirSync(join(project.folder, 'copy/artifacts'));
  expect((await send('DELETE', `golden/main/cases/${id}`)).status).toBe(204);
  const statuses = await Promise.all(['main', 'second'].map((set) => cluster.fetch(`golden/${set}/artifacts/${key}`)));
  expect(statuses.map(({ status }) => status)).toEqual([404, 200]);
  expect((await send('DELETE', 'golden/second', undefined, 'admin')).status).toBe(204);
  expect(await cluster.api('GET golden')).toEqual({ sets: [] });
});
