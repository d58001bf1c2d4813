import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { stopLeftovers } from '../../../deploy/cluster/src/leftovers.ts';
import { limitsOf } from '../cluster/clock.ts';
import { canRunCluster, programsFolder } from '../cluster/cluster.ts';
import { ended, patiently } from '../cluster/shop.ts';
import { Project } from '../harness/project.ts';
import { manyTests, NotesFleet, testFile } from './notes-fleet.ts';

describe.skipIf(!canRunCluster)('a shared cluster', () => {
  const fleet = new NotesFleet();
  const { app } = fleet;
  beforeAll(() => fleet.start(1));
  afterAll(() => fleet.stop());

  const run = async (suite) => ended(fleet.cluster, (await fleet.send('POST', `suites/${suite}/runs`)).id, 600_000);

  test('bounds its bucket, histories and streams', async () => {
    expect(await limitsOf(fleet.cluster)).toEqual({
      artifactDays: 30,
      historyDays: 1,
      streams: {
        QA_ANALYTICS: { days: 1, bytes: 512 * 2 ** 20 },
        QA_REJECTED: { days: 7, bytes: 64 * 2 ** 20 },
        QA_NOTICES: { days: 7, bytes: 256 * 2 ** 20 },
      },
    });
  });

  test("lets one project's gate take turns with another's gate of 600 tests", async () => {
    const big = '/v1/projects/big';
    const looking = (folder, count) => fleet.checkout(manyTests(folder, count, ['see: Notes']));
    await fleet.must(looking('big', 600), 'suite', 'push', 'all', '--workers', '200', '--project', 'big');
    await fleet.must(looking('small', 3), 'suite', 'push', 'small');
    await fleet.send('PUT', `${big}/gates/staging`, { suites: ['all'] });
    await fleet.send('PUT', 'gates/staging', { suites: ['small'] });
    const [{ runs }] = (await fleet.send('POST', `${big}/deploys`, { build: 'v1' })).checks;
    await expect.poll(() => app.visits.length, patiently).toBeGreaterThan(2);

    const [{ id }] = (await fleet.send('POST', 'deploys', { build: 'v1' })).checks;
    await expect.poll(() => fleet.cluster.api('GET checks/{id}', { id }), patiently).toMatchObject({ state: 'passed' });
    const turns = app.visits.map((who) => who[0]).join('');
    expect(turns).toMatch(/^b+sb?sb?sb*$/);
    await fleet.send('POST', `${big}/runs/${runs[0]}/cancel`);
    await expect.poll(() => fleet.cluster.sql("select id from runs where state <> 'ended'"), patiently).toEqual([]);
  });

  test('has one incident for an app that hangs and then answers only 404, until a test passes', async () => {
    // They share a start page, since each one that hangs is given a minute.
    const source = 'url: /\nsteps: [{ see: Notes, timeout: 1s }]';
    const project = fleet.checkout({ 'one.qa.yaml': source, 'two.qa.yaml': source });
    await fleet.must(project, 'suite', 'push', 'few');
    const incidents = async () => (await fleet.cluster.api('GET incidents')).incidents;
    for (const [fault, reason] of [
      ['hung', 'did not answer'],
      ['lost', 'gave 404'],
    ]) {
      app.fault = fault;
      expect(await run('few')).toMatchObject({ blocked: 2 });
      expect(await incidents()).toMatchObject([
        { kind: 'app', state: 'open', reason: expect.stringContaining(reason) },
      ]);
    }
    app.fault = undefined;
    expect([await run('few'), await incidents()]).toMatchObject([{ verdict: 'passed' }, [{ state: 'resolved' }]]);
    expect((await fleet.cluster.api('GET bugs')).bugs).toEqual([]);
  });

  test('fails a test of 1,100 steps at a long address, whose result no history could hold', async () => {
    const steps = [...Array(1100).fill('see: Notes'), '{ see: Nowhere, timeout: 1s }'];
    const source = testFile('long', steps).replace('who=long', `who=long&more=${'a'.repeat(2000)}`);
    await fleet.must(fleet.checkout({ 'long.qa.yaml': source }), 'suite', 'push', 'long');
    const { id, verdict } = await run('long');
    const { tests } = await fleet.cluster.api('GET runs/{run}/result', { run: id });
    expect([verdict, tests[0].reason]).toEqual(['failed', expect.stringContaining('Nowhere')]);
    expect(JSON.stringify(tests).length).toBeGreaterThan(2 * 2 ** 20);
  });
});

test.skipIf(!canRunCluster)('`up` stops the servers of one that was killed outright, and starts its own', async () => {
  const project = new Project();
  chmodSync(project.folder, 0o711);
  project.env = { QA_AGENT_PROGRAMS: programsFolder };
  const notes = join(project.folder, '.qa-agent/cluster/running');
  const pids = () => readdirSync(notes).map((name) => JSON.parse(readFileSync(join(notes, name), 'utf8')).pid);
  const isAlive = (pid) => {
    try {
      return !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    } catch {
      return false;
    }
  };
  onTestFinished(async () => void (await stopLeftovers(notes, [])));
  async function up() {
    const child = project.spawn('up', '--slots', '1');
    onTestFinished(() => void child.kill('SIGKILL'));
    let said = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
    await expect.poll(() => said, { ...patiently, timeout: 300_000 }).toContain('QA Agent is up');
    return { child, said };
  }

  const first = await up();
  const before = pids();
  first.child.kill('SIGKILL');
  const second = await up();
  expect(second.said).toMatch(/left running: .*nats, .*postgres, s3, temporal/);
  expect([before.filter(isAlive), pids().filter(isAlive).length]).toEqual([[], 12]);
  second.child.kill('SIGINT');
  await once(second.child, 'exit');
  expect(pids().filter(isAlive)).toEqual([]);
});
