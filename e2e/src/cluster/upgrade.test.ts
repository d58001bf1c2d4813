// The release before is the built worker, with one more activity at the start of some of its workflows.
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Part } from '../../../deploy/cluster/src/part.ts';
import { repository } from '../harness/repository.ts';
import { canRunCluster } from './cluster.ts';
import { ended, patiently, type Shop, shopProject, startShop } from './shop.ts';

const upgraded = expect.stringContaining('was upgraded during the run');

describe.skipIf(!canRunCluster)('an upgrade', { timeout: 240_000 }, () => {
  let shop: Shop;
  const send = async (method, path, body) =>
    (await shop.cluster.fetch(path, { method, body: JSON.stringify(body) })).json();

  beforeAll(async () => {
    // So long that no lease here ends by expiring.
    shop = await startShop({ QA_AGENT_LEASE_SECONDS: '900' });
  }, 400_000);
  afterAll(async () => {
    await shop?.cluster.stop();
    shop?.world.stop();
  });

  async function setUpGate() {
    const project = shopProject(shop, { Look: ['see: Shop'], Save: ['tap: Save', '{ see: Saved, timeout: 1m }'] });
    project.write({ '001.qa.yaml': `${readFileSync(join(project.folder, '001.qa.yaml'))}locks: [basket]\n` });
    const flags = ['--every', '1d', '--server', shop.cluster.url];
    expect(await project.command('suite', 'push', 'smoke', ...flags)).toMatchObject({ code: 0 });
    await send('PUT', 'gates/lenient', { suites: ['smoke'], policy: { inconclusive: 'allow', flaky: 'allow' } });
  }

  function workerBefore(workflows) {
    const { data, parts } = shop.cluster;
    const folder = join(data, workflows.join('-'));
    cpSync(join(repository, 'deploy/cluster/dist'), join(folder, 'dist'), { recursive: true });
    cpSync(join(repository, 'deploy/cluster/package.json'), join(folder, 'package.json'));
    symlinkSync(join(repository, 'deploy/cluster/node_modules'), join(folder, 'node_modules'));
    const bundle = join(folder, 'dist/services/workflows.js');
    const starts = new RegExp(`async function (${workflows.join('|')})\\(\\w+\\) \\{`, 'g');
    const code = readFileSync(bundle, 'utf8');
    expect(code.match(starts)).toHaveLength(workflows.length);
    writeFileSync(bundle, code.replace(starts, '$& await announce([]);'));
    const args = [join(folder, 'dist/services/worker.js')];
    return new Part('worker', { ...parts.worker.recipe, args }, parts.worker.logPath);
  }

  test.each([
    ['a test', ['testWorkflow']],
    ['a test and its run', ['testWorkflow', 'suiteWorkflow']],
  ])('ends %s that it cannot resume, frees the device and the lock, and blocks the gate', async (_, workflows) => {
    const { cluster, world } = shop;
    await setUpGate();
    const before = workerBefore(workflows);
    onTestFinished(() => before.stop());
    await cluster.parts.worker.stop();
    await before.start();

    let answer: (() => void) | undefined;
    world.onTap = () => new Promise((resolve) => (answer = resolve));
    const { checks } = await send('POST', 'deploys', { environment: 'staging', build: workflows.join('-') });
    const check = () => cluster.api('GET checks/{id}', { id: checks[0].id });
    const [id] = (await check()).runs;
    await expect.poll(() => answer, patiently).toBeDefined();
    await expect.poll(async () => (await cluster.api('GET runs/{run}', { run: id })).counts.passed, patiently).toBe(1);
    expect(JSON.stringify(await cluster.sql('select * from leases'))).toContain('basket');
    const tapsBefore = world.taps.length;
    // A worker that is stopping ends its activity, and takes no workflow further.
    const stopping = before.stop();
    world.onTap = () => undefined;
    answer();
    await stopping;
    await cluster.parts.worker.start();

    expect(await ended(cluster, id)).toMatchObject({ verdict: 'inconclusive', reason: upgraded });
    expect((await cluster.api('GET runs/{run}/result', { run: id })).tests).toMatchObject([
      { verdict: 'PASSED' },
      { verdict: 'INCONCLUSIVE', reason: upgraded },
    ]);
    const { status } = await cluster.temporal.workflow.getHandle(`${id}/1`).describe();
    expect([status.name, world.taps.length]).toEqual(['FAILED', tapsBefore]);
    await expect.poll(check, patiently).toMatchObject({ state: 'blocked', reasons: [upgraded] });
    await expect.poll(() => cluster.sql('select * from leases'), patiently).toEqual([]);
  });

  test('leaves schedules running', async () => {
    await shop.cluster.temporal.schedule.getHandle('default.smoke').trigger();
    await expect
      .poll(async () => (await shop.cluster.api('GET runs')).runs[0], patiently)
      .toMatchObject({ trigger: 'schedule', verdict: 'passed' });
  });
});
