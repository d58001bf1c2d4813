import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { canRunCluster } from '../cluster/cluster.ts';
import { ended, patiently } from '../cluster/shop.ts';
import { manyTests, NotesFleet, saving, testFile } from './notes-fleet.ts';

// Fewer make a quick trial, in which the times say nothing.
const size = Number(process.env.FLEET_TESTS ?? 200);

describe.skipIf(!canRunCluster)('an outage', () => {
  const fleet = new NotesFleet();
  const { app, world, modelCalls } = fleet;
  beforeAll(() => fleet.start(4));
  afterAll(() => fleet.stop());

  const run = async (suite) => ended(fleet.cluster, (await fleet.send('POST', `suites/${suite}/runs`)).id, 1_500_000);
  const secondsOf = ({ createdAt, endedAt }) => (Date.parse(endedAt) - Date.parse(createdAt)) / 1000;
  const incidents = async (state) => (await fleet.cluster.api('GET incidents', { query: { state } })).incidents;
  const bugs = async () => [...(await fleet.cluster.api('GET bugs')).bugs, ...world.issues];

  test(`of sign-in blocks ${size} tests quickly, as one incident, and they pass again unaided`, {
    timeout: 1_800_000,
  }, async () => {
    await fleet.serveModel();
    const steps = [...saving, 'tap: Share', 'see: Shared'];
    const project = fleet.checkout({
      ...manyTests('all', size, steps),
      ...manyTests('few', 6, saving),
      'one.qa.yaml': testFile('one', saving),
    });
    await fleet.must(project, 'push', '--yes');
    for (const [suite, path] of [
      ['all', 'all'],
      ['few', 'few'],
      ['one', 'one.qa.yaml'],
    ])
      await fleet.send('PUT', `suites/${suite}`, { settings: { selection: { paths: [path] } } });
    expect(await run('one')).toMatchObject({ verdict: 'passed' });

    app.signIn = 'closed';
    modelCalls.length = 0;
    const down = await run('all');
    const [incident, ...others] = await incidents();
    expect({ incident, others }).toMatchObject({
      incident: { kind: 'entry', state: 'open', title: expect.stringContaining('sign-in'), owners: ['notes-team'] },
      others: [],
    });
    const { failed, inconclusive } = down.counts;
    expect({ ...down, inAll: failed + inconclusive }).toMatchObject({ inAll: size, blocked: inconclusive, reason: '' });
    expect(failed).toBeLessThanOrEqual(8);
    const { tests } = await fleet.cluster.api('GET runs/{run}/result', { run: down.id });
    expect(tests.at(-1).reason).toMatch(/^blocked: The skill sign-in fails/);
    // The first few did try to heal, so the count below could have been higher.
    const callsBefore = modelCalls.length;
    expect(callsBefore).toBeGreaterThan(0);

    // Other suites meet the same incident, with one test each.
    const visitsBefore = app.visits.length;
    expect(await run('few')).toMatchObject({ blocked: 6 });
    expect(app.visits.slice(visitsBefore).filter((who) => who.startsWith('few'))).toHaveLength(1);
    expect(await run('one')).toMatchObject({ blocked: 1 });
    expect(await incidents()).toMatchObject([{ id: incident.id, state: 'open', blocked: down.blocked + 7 }]);

    app.signIn = 'up';
    const usual = await run('all');
    expect(usual).toMatchObject({ verdict: 'passed', counts: { passed: size } });
    expect(await incidents()).toMatchObject([{ id: incident.id, state: 'resolved', resolvedBy: '' }]);
    expect(modelCalls.filter((atMs) => atMs >= Date.parse(incident.openedAt))).toEqual([]);
    expect(await bugs()).toEqual([]);
    await expect
      .poll(() => app.chat, patiently)
      .toEqual([`notes-team: Incident: ${incident.title}`, `notes-team: Resolved: ${incident.title}`]);

    const figures = {
      tests: size,
      usualSeconds: secondsOf(usual),
      downSeconds: secondsOf(down),
      failed,
      blocked: down.blocked,
      callsBefore,
    };
    console.log(JSON.stringify(figures));
    if (size >= 200) expect(figures.downSeconds).toBeLessThan(figures.usualSeconds / 10);
  });

  test('of the server behind sign-in files no bug either', async () => {
    app.signIn = 'refusing';
    const down = await run('few');
    expect(down.counts).toMatchObject({ passed: 0 });
    expect(await incidents('open')).toMatchObject([{ kind: 'entry', reason: expect.stringContaining('503') }]);
    expect(await bugs()).toEqual([]);
    app.signIn = 'up';
    const again = await ended(fleet.cluster, (await fleet.send('POST', `runs/${down.id}/rerun`)).id);
    expect([again, await incidents('open')]).toMatchObject([{ verdict: 'passed', rerunOf: down.id }, []]);
  });

  test('of the whole app is found before any test starts, or as soon as one fails', async () => {
    app.isDown = true;
    const before = await run('all');
    expect(before).toMatchObject({ verdict: 'inconclusive', blocked: size });
    expect(await incidents('open')).toMatchObject([{ kind: 'app', reason: expect.stringContaining('gave 502') }]);

    app.isDown = false;
    app.share = () => {
      app.isDown = true;
      return 'Lost';
    };
    const during = await run('all');
    expect(during).toMatchObject({ counts: { failed: 0 }, blocked: size });
    // No test has passed in between.
    expect((await incidents()).filter(({ kind }) => kind === 'app').map(({ state }) => state)).toEqual(['open']);
    expect(await bugs()).toEqual([]);
  });
});
