import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inSeededOrder } from '../bench/seeded-order.ts';
import { canRunCluster } from '../cluster/cluster.ts';
import { drain, eachMinute, floodEvents, minutes, patiently, runsOf, seed, startFleet } from './fleet.ts';

const twice = (items) => items.filter((item, at) => items.indexOf(item) !== at);
const timeout = (minutes + 30) * 60_000;

test.skipIf(!canRunCluster)(
  'with a kill each minute, nothing is lost, doubled, leaked or shared',
  { timeout },
  async () => {
    const fleet = await startFleet(0);
    const { cluster, world, teams } = fleet;
    const [, unlucky, noisy] = teams;
    const victims = inSeededOrder(Object.values(cluster.parts), seed, ({ name }) => name);
    const [deploys, floods] = [[], []];
    const [outageFrom, outageUntil, floodAt] = [0.25, 0.5, 0.6].map((share) => Math.floor(minutes * share));

    for (const team of teams) await team.schedule(60);
    await eachMinute(async (minute) => {
      const team = teams[minute % teams.length];
      // Changed between deploys, so that each knows whether its app was up.
      const isDown = minute >= outageFrom && minute <= outageUntil;
      if (isDown !== unlucky.isDown)
        await Promise.all(deploys.filter((one) => one.team === unlucky).map((one) => one.check));
      unlucky.isDown = isDown;
      deploys.push({ team, wasDown: team.isDown, check: team.deploy() });
      if (minute === floodAt) floods.push(noisy.flood(floodEvents));

      const [victim, taps] = [victims[minute % victims.length], team.taps.length];
      for (const untilMs = Date.now() + 20_000; team.taps.length === taps && Date.now() < untilMs; ) await sleep(20);
      // PostgreSQL's other processes would outlive a SIGKILL, and hold its files. SIGQUIT is its crash.
      await victim.stop(victim.name === 'postgres' ? 'SIGQUIT' : 'SIGKILL');
      await sleep(2000);
      await victim.start();
      console.log(`minute ${minute}: killed ${victim.name}`);
    });
    unlucky.isDown = false;
    await Promise.all(floods);
    for (const { team, wasDown, check } of deploys) {
      const { state, runs, reasons } = await check;
      const allowed = ['blocked', 'superseded', ...(wasDown ? [] : ['passed'])];
      expect.soft(allowed, `${team.name}: ${reasons}`).toContain(state);
      if (state === 'passed') expect.soft(runs).toHaveLength(1);
      expect.soft((await runsOf(team)).map(({ id }) => id)).toEqual(expect.arrayContaining(runs));
    }
    await drain(fleet);

    for (const team of teams)
      expect.soft(await team.deploy(), `${team.name} has recovered`).toMatchObject({ state: 'passed' });
    // Well within a lease's 120 s, or one that leaked would lapse unseen.
    const deviceStates = async () => (await cluster.api('GET /v1/devices')).devices.map(({ state }) => state);
    await expect.poll(deviceStates, { timeout: 15_000 }).toEqual(['free', 'free']);
    expect(await cluster.sql('select * from leases')).toEqual([]);
    const begun = [];
    for await (const { workflowId, type } of cluster.temporal.workflow.list())
      if (type === 'suiteWorkflow') begun.push(workflowId);

    for (const team of teams) {
      const runs = await runsOf(team);
      const lostRuns = begun.filter((id) => id.startsWith(`${team.name}.`) && !runs.some((run) => run.id === id));
      expect.soft(lostRuns, 'runs that Temporal began, and that have no record').toEqual([]);
      // A schedule skips a run while the last is going, and a kill can hold that up for minutes.
      const scheduled = runs.filter(({ trigger }) => trigger === 'schedule');
      expect.soft(scheduled.length, `the scheduled runs of ${team.name}`).toBeGreaterThanOrEqual(minutes / 4);
      const results = await Promise.all(
        runs.map(({ id }) => team.send('GET', `runs/${encodeURIComponent(id)}/result`)),
      );
      const tests = results.flatMap(({ tests = [] }) => tests);
      const unended = tests.filter(({ reason }) => reason?.includes('has not run to its end'));
      expect.soft(unended, `tests that ${team.name} lost`).toEqual([]);
      const wrong = tests.filter(({ name, verdict }) => verdict === (name === 'pay' ? 'PASSED' : 'FAILED'));
      // A test that the outage cuts in two does fail.
      const unexplained = wrong.filter(({ reason }) => !(team === unlucky && reason?.includes('502')));
      expect.soft(unexplained.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
      expect.soft(twice(team.taps), 'taps that landed twice').toEqual([]);

      const { incidents } = await team.send('GET', 'incidents');
      expect.soft(incidents).toMatchObject(team === unlucky ? [{ kind: 'app', state: 'resolved' }] : []);
      const { bugs } = await team.send('GET', 'bugs');
      const titles = bugs.map(({ bug }) => bug.title).filter((title) => !(team === unlucky && title.includes('502')));
      expect.soft(titles, 'its one bug, and no phantom').toEqual([expect.stringContaining('/tap/pay')]);

      const visible = JSON.stringify([results, incidents, bugs]);
      for (const other of teams) expect.soft(visible.includes(other.secret), 'a secret shows').toBe(false);
      for (const other of teams.filter((one) => one !== team))
        expect.soft([other.url, `Shop of ${other.name}`].filter((sign) => visible.includes(sign))).toEqual([]);
      expect.soft([...team.secretsSeen]).toEqual([team.secret]);

      const query = `select event->>'id' as id from analytics_events where project = '${team.name}'`;
      const storedIds = async () => (await cluster.sql(query)).map(({ id }) => id);
      const lost = async () => {
        const stored = new Set(await storedIds());
        return team.events.filter((id) => !stored.has(id)).length;
      };
      await expect.poll(lost, patiently).toBe(0);
      const stored = await storedIds();
      expect.soft(new Set(stored).size, 'events stored twice').toBe(stored.length);
      expect.soft(stored.filter((id) => !id.startsWith(team.name))).toEqual([]);

      const count = (verdict) => tests.filter((one) => one.verdict === verdict).length;
      const verdicts = `${count('PASSED')} passed, ${count('FAILED')} failed, ${count('INCONCLUSIVE')} inconclusive`;
      console.log(`${team.name}: ${runs.length} runs (${verdicts}), ${team.taps.length} taps, ${stored.length} events`);
    }

    await expect.poll(() => cluster.sql('select key from bugs where pending'), patiently).toEqual([]);
    const filed = world.issues.filter(({ title }) => title.includes('/tap/pay') && !title.includes('502'));
    expect(teams.map(({ url }) => filed.filter(({ body }) => new RegExp(`${url}\\b`).test(body)).length)).toEqual([
      1, 1, 1,
    ]);
    expect(twice(world.issues.map(({ body }) => body.split('\n')[0])), 'bugs filed twice').toEqual([]);
    expect(twice(world.comments.map(({ body }) => body))).toEqual([]);
  },
);
