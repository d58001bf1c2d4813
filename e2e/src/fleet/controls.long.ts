import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { canRunCluster } from '../cluster/cluster.ts';
import { ended, patiently } from '../cluster/shop.ts';
import { NotesFleet, saving, testFile } from './notes-fleet.ts';

describe.skipIf(!canRunCluster)('a fleet', () => {
  const fleet = new NotesFleet();
  const { app, world, modelCalls } = fleet;
  beforeAll(() => fleet.start(2));
  afterAll(() => fleet.stop());

  const stored = async (path) => (await fleet.cluster.api('GET tests')).tests.find((one) => one.path === path);
  const looking = (name, text = 'Notes') => testFile(name, [`see: ${text}`]);
  const run = async (suite) => ended(fleet.cluster, (await fleet.send('POST', `suites/${suite}/runs`)).id);
  const namesIn = async ({ id }) =>
    (await fleet.cluster.api('GET runs/{run}/result', { run: id })).tests.map(({ name }) => name);
  const push = ['push', '--yes', '--repository', 'acme/notes'];
  const git = ({ folder }, ...args) =>
    execFileSync('git', ['-c', 'user.name=Ada', '-c', 'user.email=ada@example.com', ...args], {
      cwd: folder,
      stdio: 'pipe',
    });

  test("takes a repository's tests, and never overwrites an edit made elsewhere", async () => {
    const mine = fleet.checkout({
      '.gitignore': '.qa-agent\n',
      'a.qa.yaml': looking('a'),
      'b.qa.yaml': looking('b'),
      'c.qa.yaml': looking('c'),
    });
    git(mine, 'init');
    git(mine, 'add', '.');
    git(mine, 'commit', '-m', 'Add tests');
    const behind = fleet.checkout({});
    cpSync(mine.folder, behind.folder, { recursive: true });
    expect(await fleet.qa(mine, 'push')).toMatchObject({ code: 2, stdout: expect.stringMatching(/add +a\.qa\.yaml/) });
    expect((await fleet.cluster.api('GET tests')).tests).toEqual([]);
    await fleet.must(mine, ...push);

    mine.write({ 'a.qa.yaml': looking('a', 'Sign in') });
    rmSync(join(mine.folder, 'c.qa.yaml'));
    git(mine, 'commit', '-am', 'Change tests');
    // As in CI, where only git's history says what was pushed before.
    rmSync(join(mine.folder, '.qa-agent'), { recursive: true });
    expect(await fleet.must(mine, ...push)).toMatch(/change +a\.qa\.yaml\nremove +c\.qa\.yaml/);
    const before = await fleet.cluster.api('GET tests');
    expect(await fleet.qa(behind, ...push)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/behind +a\.qa.*\nbehind +c\.qa/),
    });
    expect(await fleet.cluster.api('GET tests')).toEqual(before);

    const { revision } = await stored('b.qa.yaml');
    const edit = { path: 'b.qa.yaml', source: looking('b', 'Sign in'), revision, approve: true };
    expect(await fleet.send('PUT', 'tests', edit)).toMatchObject({ status: 409 });
    expect(await fleet.send('PUT', 'tests', { ...edit, takeOver: true })).toMatchObject({
      master: 'console',
      approvedBy: 'admin',
    });
    // The same save can be sent again, but no other from that revision.
    const again = { revision: (await stored('b.qa.yaml')).revision };
    expect(await fleet.send('PUT', 'tests', { ...edit, takeOver: true })).toMatchObject(again);
    const stale = { ...edit, source: looking('b', 'Other'), takeOver: true };
    expect(await fleet.send('PUT', 'tests', stale)).toMatchObject({ status: 409 });
    mine.write({ 'b.qa.yaml': looking('b', 'Password') });
    expect(await fleet.qa(mine, ...push, '--force')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/conflict +b\.qa/),
    });
    expect((await fleet.cluster.api('GET tests/{id}', { id: (await stored('b.qa.yaml')).id })).source).toBe(
      edit.source,
    );

    await fleet.must(mine, 'tests', 'pull', 'b.qa.yaml').then(
      () => expect.unreachable('an edit that is not committed was replaced'),
      (error) => expect(error.message).toContain('commit them first'),
    );
    git(mine, 'commit', '-am', 'Change b');
    await fleet.must(mine, 'tests', 'pull', 'b.qa.yaml');
    await fleet.must(mine, ...push);
    expect(await stored('b.qa.yaml')).toMatchObject({ master: 'repository' });
  });

  test('schedules no test that is unapproved or muted, and none while it is paused or in maintenance', async () => {
    const draft = { path: 'd.qa.yaml', source: looking('d'), revision: '' };
    for (const [fields, status] of [
      [{ source: 'steps:\n  - tapp: Save\n' }, 400],
      [{ source: testFile('d', ['{ upload: ../outside.txt, into: File }']) }, 400],
      [{ path: '../d.qa.yaml' }, 400],
      [{ source: looking('a') }, 409],
    ])
      expect(await fleet.send('PUT', 'tests', { ...draft, ...fields })).toMatchObject({ status });
    expect(await fleet.send('PUT', 'tests', draft)).toMatchObject({ approved: false });
    const here = fleet.checkout({});
    await fleet.must(here, 'suite', 'set', 'all', '--max-usd', '2');
    expect(await fleet.must(here, 'suite', 'set', 'all', '--every', '1d')).toContain('max usd: 2 → —');
    await fleet.must(here, 'fleet', 'mute', 'a', '--until', '3d');
    const first = await run('all');
    expect([first.verdict, first.muted, await namesIn(first)]).toEqual(['passed', ['a'], ['b']]);

    const schedule = fleet.cluster.temporal.schedule.getHandle('default.all');
    async function fire() {
      const { length } = (await schedule.describe()).info.recentActions;
      // A scheduled run's id has the second in which it starts.
      await new Promise((resolve) => setTimeout(resolve, 1100));
      await schedule.trigger();
      await expect.poll(async () => (await schedule.describe()).info.recentActions, patiently).toHaveLength(length + 1);
      const { workflowId } = (await schedule.describe()).info.recentActions.at(-1).action.workflow;
      return { id: workflowId, outcome: await fleet.cluster.temporal.workflow.getHandle(workflowId).result() };
    }
    await fleet.send('POST', 'pause', { suite: 'all' });
    expect(await fire()).toMatchObject({ outcome: 'skipped' });
    await fleet.must(here, 'fleet', 'maintenance', 'add', '--until', '1h', '--repeat', 'daily');
    const status = await fleet.must(here, 'fleet', 'status');
    expect(status).toMatch(/Paused since .*\nMaintenance .*on now.*\nMuted until/);
    await fleet.send('POST', 'resume', { suite: 'all' });
    expect(await fire()).toMatchObject({ outcome: 'skipped' });

    await fleet.send('DELETE', `maintenance/${(await fleet.cluster.api('GET holds')).holds[0].id}`);
    await fleet.send('DELETE', 'mutes?test=a');
    await fleet.must(here, 'tests', 'approve', 'd');
    const last = await fire();
    expect([last.outcome, await namesIn(last)]).toEqual(['passed', ['a', 'b', 'd']]);
  });

  test("stops asking a model at the suite's cap and the day's, and files no more bugs in an hour than it may", async () => {
    await fleet.serveModel();
    const project = fleet.checkout({ 'save.qa.yaml': testFile('save', saving) });
    await fleet.must(project, 'suite', 'push', 'capped', '--max-tokens', '1');
    const reasonOf = async ({ id }) => (await fleet.cluster.api('GET runs/{run}/result', { run: id })).tests[0].reason;
    expect(await reasonOf(await run('capped'))).toContain("the suite's 1 tokens for one run are spent");
    expect((await fleet.cluster.api('GET limits')).today.tokens).toBeGreaterThan(0);

    await fleet.send('PUT', 'suites/capped', { settings: {} });
    await fleet.must(project, 'fleet', 'limits', '--daily-tokens', '1', '--bugs-per-hour', '1');
    modelCalls.length = 0;
    expect([await reasonOf(await run('capped')), modelCalls]).toEqual([
      expect.stringContaining('for today are spent'),
      [],
    ]);

    await fleet.send('PUT', 'limits', { dailyTokens: 0 });
    await fleet.cluster.sql(
      "insert into bugs (project, key, record, admitted_at) values ('default', 'earlier', '{}', now())",
    );
    app.isSaveBroken = true;
    const { tests } = await fleet.cluster.api('GET runs/{run}/result', { run: (await run('capped')).id });
    expect([tests[0].verdict, tests[0].warnings.join(), world.issues]).toEqual([
      'FAILED',
      expect.stringContaining('cap on bugs'),
      [],
    ]);
    await fleet.cluster.sql("update bugs set admitted_at = now() - interval '61 minutes' where key = 'earlier'");
    await expect
      .poll(() => [world.issues.length, app.chat], patiently)
      .toEqual([1, [expect.stringMatching(/^notes-team: Bug/)]]);
  });
});
