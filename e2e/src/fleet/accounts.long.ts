import { expect, onTestFinished, test, vi } from 'vitest';
import { canRunCluster, startCluster } from '../cluster/cluster.ts';
import { everythingStored } from '../cluster/everything-stored.ts';
import { exited, Project } from '../harness/project.ts';
import { noteTest, serveOneSessionApp } from './one-session-app.ts';

vi.setConfig({ testTimeout: 1_800_000 });

const ways = ['totp', 'mail', 'password', 'password', 'password'] as const;

test.skipIf(!canRunCluster)('40 tests share 3 accounts that allow one session each, with no collision', async () => {
  const app = await serveOneSessionApp(['ada', 'bob', 'cyd']);
  // One secret is a mounted file, and the others are written through the API.
  const { RESET_KEY, ...written } = app.secrets;
  const cluster = await startCluster({ env: { QA_AGENT_BROWSER_SLOTS: '5' }, secrets: { RESET_KEY } });
  onTestFinished(cluster.stop, 120_000);
  const tests = Array.from({ length: 40 }, (_, at) => [`${at}.qa.yaml`, noteTest(ways[at % 5], at % 4 === 0)]);
  const project = new Project({ ...app.files, ...Object.fromEntries(tests) });
  project.env = cluster.clientEnv;
  const command = (...args) => project.command(...args, '--server', cluster.url);

  expect(await command('accounts', 'push')).toMatchObject({
    code: 0,
    stdout: 'Stored member: ada, bob, cyd\n',
    stderr: expect.stringContaining('the cluster lacks ada_PW'),
  });
  const { pools } = await cluster.api('GET accounts');
  const withDot = { ...pools[0], accounts: [...pools[0].accounts, { ...pools[0].accounts[0], name: 'dot' }] };
  await cluster.api('PUT accounts/{persona}', { persona: 'member', body: withDot });
  expect(await command('accounts', 'push')).toMatchObject({ code: 2, stdout: expect.stringContaining('Removes dot') });
  expect((await cluster.api('GET accounts')).pools[0].accounts).toHaveLength(4);
  expect(await command('accounts', 'push', '--yes')).toMatchObject({ code: 0 });
  expect((await cluster.api('GET accounts')).pools).toEqual(pools);

  const setting = project.spawn('secrets', 'set', 'ada_PW', '--server', cluster.url);
  setting.stdin.end(`${written.ada_PW}\r\n`);
  expect(await exited(setting)).toMatchObject({ code: 0 });
  const put = (name, value, token) =>
    cluster.fetch(`secrets/${name}`, { method: 'PUT', body: JSON.stringify({ value }), token });
  for (const [name, value] of Object.entries(written).slice(1)) expect((await put(name, value)).status).toBe(204);
  for (const token of ['runner', 'stranger']) expect((await put('ada_PW', 'wrong', token)).status).toBe(403);
  expect((await cluster.fetch('secrets/ada_PW')).status).toBe(404);
  const listing = (await command('secrets', 'list')).stdout;
  expect(listing).toMatch(/ada_PW +stored.*RESET_KEY +mounted/s);

  const { code, stdout, stderr } = await command('run', '--json', '--workers', '12');
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout).tests.map(({ verdict }) => verdict)).toEqual(Array(40).fill('passed'));
  expect(app.collisions).toEqual([]);
  expect(app.signIns).toHaveLength(40);
  expect(app.mostSessions).toBe(3);
  expect(app.codes).toHaveLength(16);
  const states = async () => (await cluster.api('GET accounts')).accounts.map(({ state }) => state);
  await expect.poll(states, { timeout: 60_000 }).toEqual(['free', 'free', 'free']);
  expect(app.resets.toSorted()).toEqual(app.signIns.toSorted());
  console.log((await command('accounts', 'list')).stdout);

  const stored = JSON.stringify([
    await everythingStored({ cluster, world: { traces: [], metrics: [] } }),
    listing,
    stdout,
    stderr,
  ]);
  for (const secret of Object.values(app.secrets)) expect(stored.includes(secret)).toBe(false);

  // The app does notice two tests on one account.
  const body = `user=ada&given=${written.ada_PW}`;
  for (const _ of [1, 2]) await fetch(`${app.url}/sign-in`, { method: 'POST', body, redirect: 'manual' });
  expect(app.collisions).toEqual(['ada was signed in already']);
});
