// `npm run test:chaos`: breaks each part of the cluster in turn while suites are running.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunView } from '@qa-agent/api';
import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { Part } from '../../../deploy/cluster/src/part.ts';
import { scriptedModel } from '../harness/scripted-model.ts';
import type { Cluster } from './cluster.ts';
import { everythingStored } from './everything-stored.ts';
import { canary, ended, githubDelivery, type Shop, script, shopProject, startShop, steps } from './shop.ts';

interface Fault {
  name: string;
  /** The tap, or the model call, in the middle of which it strikes. */
  during: string;
  strike(): Promise<unknown>;
  mend?(): Promise<unknown>;
}

interface Outcome {
  name: string;
  verdict: string;
  reason?: string;
}

const outageMs = 3000;
const patiently = { timeout: 420_000, interval: 500 };
const tests = { Enter: steps.enter, Track: steps.track, Pay: steps.pay };

/** The browsers that these brokers started, found by descent so that no other is touched. */
function browsersOf(brokers: Part[]): number[] {
  const lines = execFileSync('ps', ['-eo', 'pid=,ppid=,args='], { encoding: 'utf8', maxBuffer: 1e8 })
    .trim()
    .split('\n');
  const processes = lines
    .map((line) => line.trim().split(/\s+/))
    .map(([pid, parent, ...args]) => ({ pid: Number(pid), parent: Number(parent), command: args.join(' ') }));
  const below = (pid: number | undefined): typeof processes =>
    processes.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  const isBrowser = (command: string): boolean => command.includes('--user-data-dir') && !command.includes('--type=');
  return brokers.flatMap(({ pid }) => below(pid)).flatMap(({ pid, command }) => (isBrowser(command) ? pid : []));
}

function faultsIn({ parts }: Cluster, secondBroker: Part): Fault[] {
  const kill = (name: keyof typeof parts, during: string): Fault => ({
    name,
    during,
    strike: () => parts[name].stop('SIGKILL'),
    mend: () => parts[name].start(),
  });
  const restart = (name: keyof typeof parts, during: string): Fault => ({
    ...kill(name, during),
    strike: () => parts[name].stop(),
  });
  const killBrowsers = async (): Promise<void> => {
    const browsers = browsersOf([parts['device-broker'], secondBroker]);
    expect(browsers).not.toEqual([]);
    for (const pid of browsers) process.kill(pid, 'SIGKILL');
  };
  return [
    kill('bug-reporter', 'pay'),
    kill('worker', 'save'),
    kill('device-broker', 'save'),
    { name: 'browser', during: 'save', strike: killBrowsers },
    kill('planner', 'model'),
    kill('grounding', 'model'),
    kill('evaluator', 'enter'),
    kill('tracking', 'save'),
    kill('gateway', 'save'),
    restart('postgres', 'save'),
    kill('nats', 'save'),
    kill('s3', 'save'),
    kill('temporal', 'save'),
  ];
}

async function startSecondBroker({ parts, data }: Cluster): Promise<Part> {
  const [{ recipe }, port] = [parts['device-broker'], await getPort({ host: '127.0.0.1' })];
  const env = {
    ...recipe.env,
    QA_AGENT_LISTEN: `127.0.0.1:${port}`,
    QA_AGENT_HOST_NAME: 'second',
    QA_AGENT_BROWSER_SLOTS: '1',
  };
  const broker = new Part('second broker', { ...recipe, env }, join(data, 'logs/second-broker.log'));
  await broker.start();
  return broker;
}

/** Runs the suite once. The app, or the model, holds its answer until the fault has struck. */
async function runThrough(
  { cluster, world }: Shop,
  hooks: { thinking?: () => Promise<unknown> },
  deployment: number,
  fault?: Fault,
): Promise<Outcome[]> {
  let struck: Promise<unknown> | undefined;
  const reach = async (moment: string): Promise<unknown> => {
    if (moment === fault?.during) struck ??= fault.strike();
    return moment === fault?.during ? struck : undefined;
  };
  world.onTap = reach;
  hooks.thinking = () => reach('model');
  const deliver = async (): Promise<RunView> =>
    (await cluster.fetch('suites/chaos/webhooks/github', githubDelivery(deployment))).json();
  const { id } = await deliver();
  if (fault) {
    await expect.poll(() => struck !== undefined, patiently).toBe(true);
    await struck;
    await sleep(outageMs);
    await fault.mend?.();
  }
  await ended(cluster, id, patiently.timeout);
  expect((await deliver()).id).toBe(id);
  const result: object = await cluster.api('GET runs/{run}/result', { run: id });
  return (result as { tests: Outcome[] }).tests;
}

test('no fault of ours loses a verdict, repeats a tap, leaks a lease, or blames the app', async () => {
  const shop = await startShop({ QA_AGENT_STALL_SECONDS: '30' });
  const { cluster, world } = shop;
  const secondBroker = await startSecondBroker(cluster);
  onTestFinished(async () => {
    await secondBroker.stop();
    await cluster.stop();
    world.stop();
  });
  const model = await scriptedModel({ ...script });
  world.modelUrl = model.env.OPENAI_BASE_URL ?? '';
  // Frozen, so that the models are at work in every run.
  const pushed = await shopProject(shop, tests).command('suite', 'push', 'chaos', '--frozen', '--server', cluster.url);
  expect(pushed).toMatchObject({ code: 0 });

  const only = process.env.CHAOS_ONLY?.split(',');
  const faults = faultsIn(cluster, secondBroker).filter(({ name }) => only?.includes(name) ?? true);
  let outcomes: Outcome[] = [];
  for (const [deployment, fault] of [...faults, undefined].entries()) {
    const startedAtMs = Date.now();
    outcomes = await runThrough(shop, model.script, deployment, fault);
    const told = outcomes.map(
      ({ name, verdict, reason }) => `${name} ${verdict}${verdict === 'INCONCLUSIVE' ? ` (${reason})` : ''}`,
    );
    console.log(`${fault?.name ?? 'no fault'}, ${Math.round((Date.now() - startedAtMs) / 1000)} s: ${told.join('; ')}`);
    for (const { name, verdict, reason } of outcomes) {
      expect
        .soft([name === 'Pay' ? 'FAILED' : 'PASSED', 'INCONCLUSIVE'], `${fault?.name}: ${name}: ${reason}`)
        .toContain(verdict);
      expect.soft(reason ?? '').not.toContain('has not run to its end');
    }
  }
  expect(
    outcomes.map(({ verdict }) => verdict),
    'the cluster has recovered',
  ).toEqual(['PASSED', 'PASSED', 'FAILED']);
  expect(
    world.taps.filter((tap, index) => world.taps.indexOf(tap) !== index),
    'taps that landed twice',
  ).toEqual([]);

  await expect.poll(() => cluster.sql('select * from leases'), patiently).toEqual([]);
  await expect
    .poll(() => cluster.api('GET /v1/devices'), patiently)
    .toMatchObject({ devices: Array(3).fill({ state: 'free' }) });

  const stored = await cluster.sql<{ id: string }>("select event->>'id' as id from analytics_events");
  expect(
    world.acknowledged.filter((id) => stored.filter((row) => row.id === id).length !== 1),
    'events lost or doubled',
  ).toEqual([]);

  await expect.poll(() => cluster.sql('select key from bugs where pending'), patiently).toEqual([]);
  const reported = await cluster.sql("select 1 from run_tests where result->'bugs' is not null");
  const [{ sightings } = { sightings: 0 }] = await cluster.sql<{ sightings: number }>(
    "select (record->'bug'->>'sightings')::int as sightings from bugs",
  );
  expect(world.issues).toHaveLength(1);
  expect(sightings).toBeGreaterThanOrEqual(reported.length);
  expect(new Set(world.comments.map(({ body }) => body)).size).toBe(world.comments.length);
  await expect
    .poll(() => new Set(world.callbacks.map(({ headers }) => headers['webhook-id'])).size, patiently)
    .toBe(faults.length + 1);
  expect(Object.values(await everythingStored(shop)).join()).not.toContain(canary);
  console.log(
    `${world.taps.length} taps, ${world.acknowledged.length} acknowledged events, ${sightings} sightings, ${world.issues.length} issue with ${world.comments.length} comments`,
  );
});
