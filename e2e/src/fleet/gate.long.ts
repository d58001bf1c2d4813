import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { canRunCluster } from '../cluster/cluster.ts';
import { ended, githubDelivery, patiently, sha } from '../cluster/shop.ts';
import { NotesApp } from './notes-app.ts';
import { manyTests, NotesFleet, saving, sharing, testFile } from './notes-fleet.ts';

describe.skipIf(!canRunCluster)('a deploy gate', () => {
  const fleet = new NotesFleet();
  const { app, world, modelCalls } = fleet;
  const preview = new NotesApp();
  beforeAll(() => Promise.all([fleet.start(2), preview.start()]));
  afterAll(() => fleet.stop().finally(() => preview.stop()));

  async function decided({ id }) {
    await expect
      .poll(async () => (await fleet.cluster.api('GET checks/{id}', { id })).state, { ...patiently, timeout: 400_000 })
      .not.toBe('pending');
    return fleet.cluster.api('GET checks/{id}', { id });
  }
  const deploy = async (environment, build, url) =>
    (await fleet.send('POST', 'deploys', { environment, build, url })).checks[0];
  const setGate = async (name, fields) =>
    expect(await fleet.send('PUT', `gates/${name}`, { environments: [name], ...fields })).toMatchObject({
      status: 200,
    });

  test('overtakes a running schedule, blocks a broken build and lets a good one through', async () => {
    await fleet.serveModel();
    const project = fleet.checkout({
      'qa-agent.yaml': `targets:\n  default: { url: "${app.url}" }\n  second: { url: "${preview.url}" }\n`,
      ...manyTests('nightly', 300, sharing),
      ...manyTests('smoke', 5, sharing),
      'smoke/save.qa.yaml': testFile('smoke-save', saving),
    });
    await fleet.must(project, 'push', '--yes');
    for (const [suite, path] of [
      ['save', 'smoke/save.qa.yaml'],
      ['share', 'smoke/smoke-000.qa.yaml'],
      ['smoke', 'smoke'],
    ])
      await fleet.send('PUT', `suites/${suite}`, { settings: { selection: { paths: [path] } } });
    await fleet.must(project, 'suite', 'run', 'save');
    await fleet.must(project, 'suite', 'set', 'nightly', 'nightly/', '--every', '1d');
    const where = ['--environment', 'staging'];
    const setGate = (...more) => fleet.must(project, 'gate', 'set', 'staging', '--suite', 'smoke', ...where, ...more);
    await setGate('--block', 'healed');
    expect(await setGate('--build-url', '/version', '--build-field', 'app.build')).toContain(
      'policy healed: block → allow',
    );

    // Slow tests keep the pool full, and its queue long, at little cost.
    app.share = (who) => new Promise((resolve) => setTimeout(resolve, who.startsWith('nightly') ? 3000 : 0, 'Shared'));
    await fleet.cluster.temporal.schedule.getHandle('default.nightly').trigger();
    await expect
      .poll(async () => (await fleet.cluster.api('GET /v1/devices')).waiting, patiently)
      .toBeGreaterThanOrEqual(4);

    Object.assign(app, { build: sha, isSaveBroken: true });
    const deliver = async () =>
      (await (await fleet.cluster.fetch('deploys/webhooks/github', githubDelivery(1))).json()).checks;
    const [[first], [repeated]] = await Promise.all([deliver(), deliver()]);
    const broken = await decided(first);
    expect(broken).toMatchObject({
      id: repeated.id,
      state: 'blocked',
      buildChecked: true,
      reasons: [expect.stringMatching(/^smoke-save failed/)],
      runs: [expect.any(String)],
    });
    await expect
      .poll(() => world.statuses.at(-1), patiently)
      .toMatchObject({ sha, context: 'qa-agent/gate/staging', state: 'failure' });
    expect(world.issues).toHaveLength(1);

    Object.assign(app, { build: 'v3', isSaveBroken: false });
    const visitsBefore = app.visits.length;
    expect(await fleet.must(project, 'gate', 'check', 'v3', ...where)).toContain('staging: v3 is let through');
    const visits = app.visits.slice(visitsBefore).map((who) => who.startsWith('smoke'));
    // With only a fair share, the schedule would have started about as many as the gate's six.
    const cutIn = visits.slice(visits.indexOf(true), visits.lastIndexOf(true)).filter((isGate) => !isGate).length;
    expect(cutIn).toBeLessThanOrEqual(1);
    const scheduled = (await fleet.cluster.api('GET runs')).runs.find(({ trigger }) => trigger === 'schedule');
    expect(scheduled).toMatchObject({ state: 'running', counts: { failed: 0, inconclusive: 0 } });
    console.log(JSON.stringify({ cutIn, scheduled: scheduled.counts }));

    await fleet.must(project, 'fleet', 'pause', '--reason', 'enough');
    expect(await ended(fleet.cluster, scheduled.id)).toMatchObject({ reason: 'it was stopped for a pause' });
  });

  test('blocks when the app runs another build, before or after the tests, until someone overrides it', async () => {
    await setGate('page', { suites: ['share'], buildUrl: '/about', policy: { inconclusive: 'allow' } });
    app.build = 'v4.1';
    const visitsBefore = app.visits.length;
    const stale = await decided(await deploy('page', 'v4'));
    expect(stale).toMatchObject({
      state: 'blocked',
      reasons: [expect.stringContaining('not seen to run the build v4')],
    });
    expect(app.visits).toHaveLength(visitsBefore);
    const { tests } = await fleet.cluster.api('GET runs/{run}/result', { run: stale.runs[0] });
    expect(tests[0].reason).toContain('not seen to run the build v4');

    app.share = () => {
      app.build = 'v5';
      return 'Shared';
    };
    const replaced = await decided(await deploy('page', 'v4.1'));
    expect(replaced.reasons).toEqual([expect.stringContaining('no longer runs the build v4.1')]);

    const body = JSON.stringify({ reason: 'a hotfix' });
    expect(
      (await fleet.cluster.fetch(`checks/${stale.id}/override`, { method: 'POST', body, token: 'runner' })).status,
    ).toBe(403);
    expect(await fleet.must(fleet.checkout({}), 'gate', 'override', stale.id, '--reason', 'a hotfix')).toContain(
      'overridden by admin: a hotfix',
    );
    await expect
      .poll(() => world.callbacks.map((callback) => JSON.parse(callback.body)).at(-1), patiently)
      .toMatchObject({ type: 'gate.decided', data: { id: stale.id, state: 'overridden', override: { by: 'admin' } } });
  });

  test("cancels an older deploy's run, and decides at its deadline", async () => {
    let release = (_) => undefined;
    const released = new Promise((resolve) => (release = resolve));
    onTestFinished(() => release('Shared'));
    app.share = () => released;
    await setGate('slow', { suites: ['share'] });
    const visitsBefore = app.visits.length;
    const older = await deploy('slow', 'v6');
    await expect.poll(() => app.visits.length, patiently).toBeGreaterThan(visitsBefore);
    await setGate('slow', { suites: ['share'], deadlineSeconds: 2 });
    const newer = await deploy('slow', 'v7');
    expect(await decided(older)).toMatchObject({ state: 'superseded', reasons: [expect.stringContaining('v7')] });
    expect(await decided(newer)).toMatchObject({ state: 'blocked', reasons: [expect.stringContaining('deadline')] });
    expect(await ended(fleet.cluster, older.runs[0])).toMatchObject({ reason: 'a newer deploy took its place' });
    expect(await ended(fleet.cluster, newer.runs[0])).toMatchObject({ reason: "its gate's deadline passed" });
  });

  test('lets a flake and a known bug by, where its policy says so', async () => {
    await setGate('lenient', { suites: ['save', 'share'], policy: { flaky: 'allow', knownBug: 'allow' } });
    const replies = ['Busy'];
    Object.assign(app, { isSaveBroken: true, share: () => replies.shift() ?? 'Shared' });
    await fleet.serveModel();
    expect(await decided(await deploy('lenient', 'v8'))).toMatchObject({
      state: 'passed',
      allowed: [expect.stringContaining('smoke-save meets a known bug'), expect.stringContaining('smoke-000 is flaky')],
    });
    expect((await fleet.cluster.api('GET flaky')).tests).toMatchObject([{ name: 'smoke-000', owner: 'notes-team' }]);

    // This gate met the bug in a build that it blocked.
    await setGate('staging', { suites: ['save'], policy: { knownBug: 'allow' } });
    await fleet.cluster.sql("delete from gate_checks where gate = 'staging' and state = 'passed'");
    expect(await decided(await deploy('staging', 'v8'))).toMatchObject({ state: 'blocked' });
    app.isSaveBroken = false;
  });

  test('keeps what a preview heals to that build, until it is promoted', async () => {
    await fleet.serveModel();
    const memory = async () => JSON.stringify((await fleet.cluster.api('GET memory')).memories);
    await setGate('preview', { suites: ['share'], previewOrigins: [preview.url], policy: { healed: 'block' } });
    expect(await decided(await deploy('preview', 'p1', app.url))).toMatchObject({ state: 'blocked', runs: [] });

    preview.signInButton = 'Enter';
    const before = await memory();
    expect((await decided(await deploy('preview', 'p1', preview.url))).reasons).toEqual([
      'smoke-000 passed only after healing',
    ]);
    modelCalls.length = 0;
    expect(await decided(await deploy('preview', 'p1', preview.url))).toMatchObject({ state: 'passed' });
    expect([modelCalls, await memory()]).toEqual([[], before]);

    // The skill's path, and the test's contracts.
    expect(await fleet.must(fleet.checkout({}), 'gate', 'promote', 'p1')).toContain('Memories shared: 2');
    expect(await memory()).toContain('Enter');

    await setGate('other', { suites: ['share'], target: 'second' });
    const visitsBefore = preview.visits.length;
    expect(await decided(await deploy('other', 'p1'))).toMatchObject({ state: 'passed' });
    expect([modelCalls, preview.visits.slice(visitsBefore)]).toEqual([[], ['smoke-000']]);
  });
});
