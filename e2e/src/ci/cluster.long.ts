import { expect, onTestFinished, test } from 'vitest';
import { canRunCluster } from '../cluster/cluster.ts';
import { startShop } from '../cluster/shop.ts';
import { enterSteps, servedProject } from './served-project.ts';

test.skipIf(!canRunCluster)('rows, retries, shards, skips and variables work through --server', async () => {
  const { cluster, world } = await startShop();
  onTestFinished(async () => {
    await cluster.stop();
    world.stop();
  });
  const { project, isServed } = await servedProject({
    'agents.csv': 'agent;says\r\n007;Welcome\r\n7;No such agent\r\n',
    'enter.qa.yaml': `data: agents.csv\n${enterSteps}`,
    'flaky.qa.yaml': 'url: /flaky\nvars: { word: Never }\nsteps: [{ see: "${word}", timeout: 500ms }]',
    'later.qa.yaml': 'skip: not built\nsteps: [see: Nothing]',
  });
  project.env = cluster.clientEnv;
  const server = ['--server', cluster.url];
  for (const shard of ['1/2', '2/2']) {
    const { code, stdout, stderr } = await project.command(
      'run',
      '--shard',
      shard,
      '--retries',
      '1',
      '--var',
      'word=Ready',
      ...server,
    );
    expect(code, stdout + stderr).toBe(0);
    expect(await isServed()).toBe(false);
  }
  expect(JSON.parse((await project.command('merge', '--json')).stdout).tests).toMatchObject([
    { row: 1, verdict: 'passed' },
    { row: 2, verdict: 'passed' },
    { verdict: 'passed', flaky: true, otherAttempts: [{ verdict: 'failed' }] },
    { verdict: 'skipped' },
  ]);
  expect(await project.command('run', '--last-failed', ...server)).toMatchObject({ code: 0 });
  const repeated = JSON.parse(
    (await project.command('run', 'enter.qa.yaml', '--repeat', '2', '--json', ...server)).stdout,
  );
  expect(repeated.summary).toMatchObject({ tests: 4, passed: 4 });
  const { memories } = await cluster.api('GET memory');
  const { contracts } = memories.find(({ memory }) => memory.key.test === 'enter').memory;
  expect(contracts.map(({ steps }) => steps[1].actions[0].writes[0].outcome).sort()).toEqual(['REFUSED', 'SUCCEEDED']);
});
