import { kept } from '@qa-agent/platform/database/testing';
import { expect, test } from 'vitest';
import { limitsOf, moveClockOn, storedSizes } from '../cluster/clock.ts';
import { canRunCluster } from '../cluster/cluster.ts';
import { measureUse } from '../speed/footprint.ts';
import { median } from '../speed/timing.ts';
import { drain, eachMinute, floodEvents, minutes, patiently, runsOf, startFleet } from './fleet.ts';

const servers = ['temporal', 'nats', 'postgres', 's3', 'browsers'];
const pastEveryRetentionDays = 401;
const timeout = (minutes + 30) * 60_000;

async function gateMs(team) {
  const startedAtMs = Date.now();
  expect(await team.deploy()).toMatchObject({ state: 'passed' });
  return Date.now() - startedAtMs;
}

test.skipIf(!canRunCluster)(
  'with no kills, a small gate is not held up, and memory and data stop growing',
  { timeout },
  async () => {
    const fleet = await startFleet(600);
    const { cluster, teams } = fleet;
    const [small, other, large] = teams;
    // A gate's first check is kept for good, so each has had it before anything is counted.
    for (const team of teams) await gateMs(team);
    const idleMs = median([await gateMs(small), await gateMs(small), await gateMs(small)]);

    const pids = Object.fromEntries(Object.values(cluster.parts).map(({ name, pid }) => [name, pid]));
    const [samples, busyMs, floods] = [[], [], []];
    const sampling = setInterval(() => samples.push(measureUse(pids)), 5000);
    const bulkRuns = async () => (await runsOf(large)).filter(({ suite }) => suite === 'bulk');
    async function waitingInBulk() {
      if ((await bulkRuns()).every(({ state }) => state === 'ended')) await large.send('POST', 'suites/bulk/runs');
      return (await cluster.api('GET /v1/devices')).waiting;
    }
    await other.schedule(60);
    await eachMinute(async (minute) => {
      await expect.poll(waitingInBulk, patiently).toBeGreaterThan(0);
      if (minute === 1) floods.push(large.flood(floodEvents));
      busyMs.push(await gateMs(small));
    }).finally(() => clearInterval(sampling));
    await Promise.all(floods);
    expect(large.events.length, 'the events of the flood that NATS took').toBeGreaterThanOrEqual(floodEvents);

    const bulk = await bulkRuns();
    const results = await Promise.all(bulk.map(({ id }) => large.send('GET', `runs/${id}/result`)));
    const tests = results.flatMap(({ tests = [] }) => tests);
    const passed = tests.filter(({ verdict }) => verdict === 'PASSED');
    const reasons = tests.filter(({ verdict }) => verdict !== 'PASSED').map(({ reason }) => reason);
    expect.soft(reasons.filter((reason) => !reason.includes('has not run to its end'))).toEqual([]);
    // From its first step to its end, since a test's own time includes its wait for a device.
    const heldMs = median(
      passed.map(({ steps, startedAtMs, durationMs }) => startedAtMs + durationMs - steps[0].startedAtMs),
    );
    const lastingMs = passed.map(({ steps, startedAtMs, durationMs }) => {
      const last = steps.at(-1);
      return startedAtMs + durationMs - last.startedAtMs - (last.durationMs ?? 0);
    });
    console.log(`After its last step, a test took ${median(lastingMs)} ms, and ${Math.max(...lastingMs)} at most.`);
    // Or a wait for the flood, on a device, would be taken off the gate's time with the rest.
    expect.soft(median(lastingMs), "a test's time after its last step").toBeLessThan(heldMs / 2);
    const ratios = busyMs.map((ms) => (ms - heldMs) / idleMs);
    console.log(`The gate took ${idleMs} ms idle. Beside ${passed.length} tests of ${heldMs} ms: ${busyMs.join(', ')}`);
    expect
      .soft(Math.max(...ratios), "the slowest gate, less one test's time, over the idle one")
      .toBeLessThanOrEqual(2);

    const megabytesIn = (name, from, to) =>
      median(samples.slice(from * samples.length, to * samples.length).map((one) => one[name].megabytes));
    for (const name of Object.keys(samples[0]).filter((one) => !servers.includes(one))) {
      const [second, last] = [megabytesIn(name, 0.25, 0.5), megabytesIn(name, 0.75, 1)];
      console.log(`${name}: ${second.toFixed(0)} MB, then ${last.toFixed(0)} MB`);
      expect.soft(last / second, `the memory of ${name}`).toBeLessThanOrEqual(1.1);
    }

    for (const { id } of bulk) await large.send('POST', `runs/${id}/cancel`);
    const sizesAfterAYear = async () => {
      for (const team of teams) await team.send('POST', 'suites/steady/runs');
      await drain(fleet);
      await large.flood(1000);
      for (const team of teams) await gateMs(team);
      await expect.poll(() => cluster.sql('select from runs where not digested'), patiently).toEqual([]);
      await moveClockOn(cluster, pastEveryRetentionDays);
      return storedSizes(cluster, Object.keys(kept));
    };
    const first = await sizesAfterAYear();
    const second = await sizesAfterAYear();
    console.table({ first, second });
    expect(Object.keys(second).filter((table) => second[table] > first[table])).toEqual([]);
    // These servers expire by their own clocks.
    const { artifactDays, historyDays, streams } = await limitsOf(cluster);
    for (const limit of [artifactDays, historyDays, ...Object.values(streams).flatMap(Object.values)])
      expect(limit).toBeGreaterThan(0);
  },
);
