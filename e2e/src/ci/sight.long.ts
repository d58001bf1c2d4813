import { expect, onTestFinished, test } from 'vitest';
import { canRunCluster } from '../cluster/cluster.ts';
import { startShop } from '../cluster/shop.ts';
import { projectWith } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

const page = (style = '') => `<style>${style}</style><h1>Corner shop</h1><p class=note>Delivery is free</p>`;

test.skipIf(!canRunCluster)('a visual bug is found and accepted through --server', async () => {
  const { cluster, world } = await startShop();
  onTestFinished(async () => {
    await cluster.stop();
    world.stop();
  });
  const site = await serve(page());
  const project = projectWith(site.url, ['see: Corner shop']);
  project.env = cluster.clientEnv;
  async function run() {
    const { code, stdout, stderr } = await project.command('run', '--json', '--server', cluster.url);
    expect(code, stdout + stderr).toBe(0);
    const [{ bugs, warnings }] = JSON.parse(stdout).tests;
    expect(warnings).toEqual([]);
    return bugs;
  }
  expect(await run()).toEqual([]);

  site.pages['/'] = page('.note { color: #eee }');
  const bugs = await run();
  expect(bugs).toMatchObject([{ visual: true, reproduction: 'reproduced' }]);
  expect(Object.keys(project.read('.qa-agent/runs')).join()).toContain(
    bugs[0].evidence['before.jpg'].split('/').at(-1),
  );

  expect(await project.command('accept', bugs[0].id, '--server', cluster.url)).toMatchObject({ code: 0 });
  expect(await run()).toEqual([]);
});
