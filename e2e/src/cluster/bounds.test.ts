// The gateway's and tracking's parts, in this process, over the real servers.
import { createHash } from 'node:crypto';
import { DeleteObjectCommand, ListObjectsV2Command } from '@aws-sdk/client-s3';
import { create } from '@bufbuild/protobuf';
import {
  BugReviews,
  Checks,
  createDatabaseBugs,
  EventTable,
  keptArtifactKeys,
  Ledger,
  migrate,
  Runs,
  Suites,
} from '@qa-agent/platform/database';
import { kept, query } from '@qa-agent/platform/database/testing';
import { connectMessaging } from '@qa-agent/platform/nats';
import { createS3Artifacts } from '@qa-agent/platform/s3';
import { log } from '@qa-agent/platform/telemetry';
import { BugRecordSchema, RunRequestSchema } from '@qa-agent/proto';
import { Client, Connection } from '@temporalio/client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkCanBeServed, shareOut } from '../../../services/device-broker/src/pool/fair-share.ts';
import { readAccess } from '../../../services/gateway/src/access.ts';
import { advanceChecks } from '../../../services/gateway/src/gates/advance-check.ts';
import { createGateway } from '../../../services/gateway/src/gateway.ts';
import { Lines } from '../../../services/gateway/src/lines.ts';
import { Orchestrator } from '../../../services/gateway/src/orchestrator.ts';
import { reconcileSchedules } from '../../../services/gateway/src/schedules.ts';
import { Reporter } from '../../../services/gateway/src/webhooks/report-back.ts';
import { Ingestion } from '../../../services/tracking/src/ingestion.ts';
import { serve } from '../harness/site.ts';
import { moveClockOn, storedSizes } from './clock.ts';
import { canRunCluster } from './cluster.ts';
import { s3Of } from './everything-stored.ts';
import { OutsideWorld } from './outside-world.ts';
import { type Servers, startServers } from './servers.ts';
import { patiently, standardSecret } from './shop.ts';

describe.skipIf(!canRunCluster)("a cluster's bounds", () => {
  const world = new OutsideWorld();
  let servers: Servers;
  let [parts, gateway, temporal] = [];
  const sql = (text, ...values) => query(servers.database, text, ...values);
  const send = async (method, path, body = undefined) => {
    const headers = { authorization: 'Bearer admin', 'content-type': 'application/json' };
    const url = path.startsWith('/') ? path : `/v1/projects/shop/${path}`;
    const reply = await gateway.request(url, { method, headers, body: JSON.stringify(body) });
    return { status: reply.status, ...(await reply.json().catch(() => ({}))) };
  };
  const setSuite = (name, settings = {}) => send('PUT', `suites/${name}`, { settings: { selection: {}, ...settings } });

  beforeAll(async () => {
    log.level = 'silent';
    [servers] = await Promise.all([startServers(['temporal', 'nats', 's3']), world.start()]);
    const { database, env } = servers;
    for (const name of Object.keys(env).filter((one) => one.startsWith('AWS_'))) vi.stubEnv(name, env[name]);
    const artifacts = createS3Artifacts({ bucket: 'qa-agent', endpoint: env.QA_AGENT_S3_ENDPOINT });
    await Promise.all([migrate(database), vi.waitFor(() => artifacts.prepare(30), patiently)]);
    temporal = new Client({ connection: Connection.lazy({ address: env.QA_AGENT_TEMPORAL_ADDRESS }) });
    const tokens = [{ name: 'admin', role: 'admin', sha256: createHash('sha256').update('admin').digest('hex') }];
    const projects = {
      shop: { github: { secret: 'a-webhook-secret-of-length', token: 'token', api: `${world.url}/github` } },
    };
    parts = {
      ...{ database, artifacts, runs: new Runs(database), suites: new Suites(database), publicUrl: world.url },
      access: readAccess(JSON.stringify({ version: 1, tokens, projects })),
      orchestrator: new Orchestrator(temporal, 'qa-agent'),
    };
    gateway = createGateway(parts);
    await vi.waitFor(() => parts.orchestrator.scheduledSuites(), patiently);
  }, 300_000);
  afterAll(async () => {
    await temporal?.connection.close();
    await servers?.stop();
    world.stop();
  });

  async function reportBack() {
    const reporter = new Reporter(parts);
    await reporter.look();
    await reporter.idle();
  }

  async function addCheck(id, build, runs = [], project = 'shop') {
    const checks = new Checks(servers.database);
    const deploy = { id, build, environment: 'staging', url: '', repository: 'acme/shop', source: 'github' };
    await checks.add({ id, project, gate: 'staging', rule: { deadlineSeconds: 60 }, deploy }, 'lane');
    for (const run of runs) await checks.addRun(id, run);
    return (reasons) => checks.decide(id, { reasons, allowed: [], buildChecked: true });
  }

  test('what is old goes, counted from the upgrade, and what people made or a gate needs stays', async () => {
    await setSuite('smoke');
    await send('PUT', 'gates/staging', { suites: ['smoke'] });
    const outcomes = { first: ['no'], older: [], last: [], blocked: ['no'] };
    for (const [id, reasons] of Object.entries(outcomes)) {
      await parts.runs.add(id, create(RunRequestSchema, { project: 'shop' }));
      await parts.runs.addEvent(id, {});
      await parts.runs.end(id);
      await (await addCheck(id, id, [id]))(reasons);
    }
    await sql(`
      insert into runs (id, project, request, state, ended_at)
        select n, 'shop', '{}', 'ended', now() - interval '31 days' from generate_series(1, 45) as n;
      insert into activity (project, who, action, subject, at) values ('shop', 'ada', 'paused', 'long ago', '2001-01-01');
      insert into memories values ('shop', 'Pay', '', '', '', 'r', '{}'), ('shop@preview', 'Pay', '', '', '', 'r', '{}');
      insert into run_histories values ('shop', 'Pay', '{}'), ('shop', 'looks', '{"baselines":{}}');
      insert into test_days values ('shop', '2001-01-01', 'Pay', 0, 0, 0, 0, 0, 0, 0, 0, 0);
      insert into incidents values ('down', 'shop', 'app', 'app', '', '', '', '{}', '');
      insert into heals (project, id, step_key, heal, at, decision) values
        ('shop', 'accepted', '', '{}', now(), 'accepted'), ('shop', 'open', '', '{}', now(), 'open'),
        ('shop', 'rejected', '', '{}', now(), 'rejected'), ('shop', 'check', '', '{"changedCheck":true}', now(), 'open')`);
    const left = async (table, column = 'id') =>
      (await sql(`select ${column} as it from ${table} order by 1`)).map(({ it }) => it);

    await moveClockOn(servers, 0);
    const keptRows = () => Promise.all(Object.keys(kept).map((table) => sql(`select * from ${table}`)));
    const before = await keptRows();
    expect(await left('runs')).toEqual(Object.keys(outcomes).sort());
    await moveClockOn(servers, 399);
    expect([await left('activity', 'subject'), await left('test_days', 'name')]).toEqual([
      expect.arrayContaining(['long ago']),
      ['Pay'],
    ]);

    await moveClockOn(servers, 401);
    const sizes = Object.entries(await storedSizes({ sql })).filter(([, rows]) => rows > 0);
    const rows = { runs: 1, run_events: 1, gate_checks: 2, heals: 2, memories: 1, run_histories: 1 };
    expect([Object.fromEntries(sizes), await left('run_histories', 'key')]).toEqual([rows, ['looks']]);
    expect([
      await left('runs'),
      await left('gate_checks'),
      await left('heals'),
      await left('memories', 'project'),
    ]).toEqual([['last'], ['first', 'last'], ['check', 'rejected'], ['shop']]);
    expect(await keptRows()).toEqual(before);
  });

  test("a bug's evidence, as filed and as last seen, outlives the artifacts until it is dismissed", async () => {
    const [own, bugs] = [parts.artifacts.of('shop'), createDatabaseBugs(servers.database, 'shop')];
    const keys = await Promise.all(['filed', 'between', 'last'].map((text) => own.put(text, 'txt')));
    const [s3, Bucket] = [s3Of(servers), 'qa-agent'];
    const keep = async () => parts.artifacts.keepOnly(await keptArtifactKeys(servers.database));
    async function afterExpiry() {
      const { Contents = [] } = await s3.send(new ListObjectsV2Command({ Bucket, Prefix: 'artifacts/v1/' }));
      for (const { Key } of Contents) await s3.send(new DeleteObjectCommand({ Bucket, Key }));
      return Promise.all(keys.map((key) => own.get(key).then(String, ({ name }) => name)));
    }
    for (const key of keys) {
      const bug = { attachments: [{ key }], filings: [{ reference: '1' }] };
      await bugs.update('bug', () => create(BugRecordSchema, { bug }));
      await keep();
    }
    expect(await afterExpiry()).toEqual(['filed', 'NoSuchKey', 'last']);
    await expect(parts.artifacts.of('other').get(keys[0])).rejects.toMatchObject({ name: 'NoSuchKey' });

    await new BugReviews(servers.database, 'shop').decide('bug', 'dismissed', true, '{}');
    await keep();
    expect(String(await own.get(keys[0]))).toBe('filed');
    expect(await afterExpiry()).toEqual(Array(3).fill('NoSuchKey'));
  });

  test("a commit's status is never overwritten by older news, of a check or of a run", async () => {
    await sql('truncate gate_checks');
    const told = () => world.statuses.splice(0).map(({ sha, state }) => `${sha} ${state}`);
    await (await addCheck('early', 'abc'))(['no']);
    // Its report has failed so often that later ones no longer wait for it.
    await sql("update gate_checks set report_tries = 9, report_at = now() + interval '1 hour'");
    await (await addCheck('late', 'abc'))([]);
    await reportBack();
    await sql('update gate_checks set report_at = now()');
    await reportBack();
    expect([told(), await sql('select id from gate_checks where reported <> state')]).toEqual([['abc success'], []]);

    await (await addCheck('another', 'def'))(['no']);
    await new Checks(servers.database).override('shop', 'early', 'ada', 'a hotfix');
    await reportBack();
    expect(told()).toEqual(['def failure', 'abc success']);

    for (const id of ['deploy-1', 'deploy-2']) {
      const deployment = { id, repository: 'acme/shop' };
      await parts.runs.add(id, create(RunRequestSchema, { project: 'shop', suite: 'smoke', build: 'abc', deployment }));
    }
    await parts.runs.end('deploy-1');
    await reportBack();
    expect(told()).toEqual(['abc pending']);
  });

  test("a callback that never answers holds up no other project's reports", async () => {
    const unanswered = [];
    const { url } = await serve({ '/': (_, response) => new Promise(() => unanswered.push(response)) });
    const access = {
      project: (name) => (name === 'deaf' ? { callback: { url, secret: standardSecret } } : parts.access.project(name)),
    };
    const reporter = new Reporter({ ...parts, access });
    await (await addCheck('unheard', 'abc', [], 'deaf'))([]);
    await parts.runs.add('unheard', create(RunRequestSchema, { project: 'deaf', deployment: {} }));
    await parts.runs.end('unheard');
    await reporter.look();
    await expect.poll(() => unanswered, patiently).toHaveLength(2);

    await (await addCheck('heard', 'ghi'))([]);
    await reporter.look();
    await expect.poll(() => world.statuses, patiently).toMatchObject([{ sha: 'ghi', state: 'success' }]);
    expect(unanswered.map(({ destroyed }) => destroyed)).toEqual([false, false]);
    for (const response of unanswered) response.end();
    await reporter.stop();
  });

  test("a gate whose results are slow to read holds up no other project's", async () => {
    const rule = { deadlineSeconds: 60, suites: [], previewOrigins: [], allow: [] };
    for (const project of ['slow', 'quick']) {
      await addCheck(project, 'abc', [`run of ${project}`], project);
      await sql('update gate_checks set rule = $2 where id = $1', project, JSON.stringify(rule));
    }
    let letGo = () => undefined;
    const held = new Promise((resolve) => (letGo = resolve));
    const runs = { get: async (id) => void (id === 'run of slow' && (await held)) };
    const [lines, checks] = [new Lines(), new Checks(servers.database)];
    await advanceChecks({ ...parts, runs }, lines);
    await expect.poll(() => checks.projectsWithPending(), patiently).toEqual(['slow']);
    letGo();
    await lines.idle();
    expect(await checks.projectsWithPending()).toEqual([]);
  });

  test("a suite's count leaves out skipped tests, and precision visual bugs", async () => {
    for (const [name, top] of Object.entries({ runs: '', skipped: 'skip: not yet' })) {
      const source = `url: http://127.0.0.1/\n${top}\nsteps: [see: Home]`;
      await send('PUT', 'tests', { path: `counted/${name}.qa.yaml`, source, revision: '', approve: true });
    }
    await setSuite('counted', { selection: { paths: ['counted'] } });
    expect((await send('GET', 'tests')).tests).toMatchObject([{ skip: '' }, { skip: 'not yet' }]);
    expect((await send('GET', 'schedules')).schedules.counted.tests).toBe(1);

    const reviews = new BugReviews(servers.database, 'reviewed');
    for (const visual of [false, true])
      for (const decision of ['confirmed', 'dismissed']) {
        const id = `${decision} ${visual}`;
        await createDatabaseBugs(servers.database, 'reviewed').update(id, () =>
          create(BugRecordSchema, { bug: { visual } }),
        );
        await reviews.decide(id, decision, true, '{}');
      }
    expect(await reviews.precision()).toMatchObject({ confirmed: 1, dismissed: 1 });
  });

  test("odd text in one project's run, deploy or old bug stops no chore for the others", async () => {
    const odd = `\0 ${'😀'.slice(1)}`;
    for (const id of ['odd', 'odder']) await addCheck(id, odd, ['odd'], 'odd');
    await parts.runs.add('odd', create(RunRequestSchema, { project: 'odd', gate: 'staging', build: odd }));
    expect(await new Checks(servers.database).abandonedRuns()).toEqual([{ id: 'odd', state: 'superseded' }]);

    const record = JSON.stringify({ bug: { title: odd, attachments: [{ key: 'shot' }] } });
    await sql("insert into bugs (project, key, record) values ('odd', 'cut', $1)", record);
    expect(await keptArtifactKeys(servers.database)).toContain('odd/shot');
  });

  test("resuming all keeps single pauses, a gate's suite stays, and a new suite has no holds", async () => {
    const held = async () => (await send('GET', 'holds')).holds.map(({ kind, suite }) => `${kind} ${suite}`);
    await setSuite('nightly');
    for (const body of [{ suite: 'nightly' }, {}]) await send('POST', 'pause', body);
    await send('POST', 'resume', {});
    const window = { from: '2099-01-01T02:00:00Z', until: '2099-01-01T03:00:00Z', repeat: 'daily', suite: 'nightly' };
    expect(await send('POST', 'maintenance', { ...window, timeZone: 'Berlin' })).toMatchObject({ status: 400 });
    await send('POST', 'maintenance', { ...window, timeZone: 'Europe/Berlin' });
    expect((await send('GET', 'holds')).holds).toMatchObject([{ suite: 'nightly' }, { timeZone: 'Europe/Berlin' }]);

    await send('PUT', 'gates/release', { suites: ['nightly'] });
    await setSuite('nightly', { frozen: true });
    expect(await send('DELETE', 'suites/nightly')).toMatchObject({
      status: 409,
      error: expect.stringContaining('release'),
    });
    expect(await held()).toEqual(['pause nightly', 'maintenance nightly']);
    await send('DELETE', 'gates/release');
    expect([(await send('DELETE', 'suites/nightly')).status, await held()]).toEqual([204, []]);

    await sql("insert into holds values ('left', 'shop', 'pause', 'nightly', now(), null, '', '', 'ada')");
    await setSuite('nightly');
    expect(await held()).toEqual([]);
  });

  test("Temporal's schedules are made to agree with a restored database, and another cluster's are left", async () => {
    const handle = (suite) => temporal.schedule.getHandle(`shop.${suite}`);
    for (const suite of ['lost', 'changed', 'removed']) await setSuite(suite, { everySeconds: 1800 });
    await new Orchestrator(temporal, 'another').schedule('shop', 'theirs', { everySeconds: 86_400 });
    await handle('lost').delete();
    await sql(`update suites set settings = '{"everySeconds": 3600}' where name = 'changed'`);
    await sql("delete from suites where name = 'removed'");
    const every = (suite) =>
      handle(suite)
        .describe()
        .then(
          ({ spec }) => spec.intervals[0].every / 60_000,
          () => 'none',
        );
    const reconciled = async () => {
      await reconcileSchedules(parts);
      return Promise.all(['lost', 'changed', 'removed', 'theirs'].map(every));
    };
    await expect
      .poll(() => parts.orchestrator.scheduledSuites(), patiently)
      .toContainEqual({ project: 'shop', name: 'theirs' });
    await expect.poll(reconciled, patiently).toEqual([30, 60, 'none', 1440]);
    const schedule = vi.spyOn(parts.orchestrator, 'schedule');
    await reconcileSchedules(parts);
    expect(schedule).not.toHaveBeenCalled();
  });

  test('projects take turns at a device, however many of their tests have waited longer', async () => {
    const ledger = new Ledger(servers.database, 600_000, { checkCanBeServed, shareOut });
    const checkIn = () =>
      ledger.checkIn({ name: 'host', address: 'here', leaving: false }, [{ id: 'one', labels: {}, problem: '' }], []);
    const attempts = ['big/1', 'big/2', 'big/3', 'big/4', 'small/1', 'small/2'];
    await checkIn();
    for (const attemptId of attempts) {
      const [project] = attemptId.split('/');
      await ledger.reserve({ attemptId, project, runId: project, holder: attemptId, priority: 1 }, {});
    }
    const served = [];
    for (const _ of attempts) {
      await checkIn();
      const [{ attemptId, id }] = await ledger.keepWaiting(attempts);
      served.push(attemptId);
      await ledger.end(id);
    }
    expect(served).toEqual(['big/1', 'big/2', 'small/1', 'big/3', 'small/2', 'big/4']);
  });

  test("one project's 20,000 events hold up no other's, and all are stored once", async () => {
    const messaging = await connectMessaging(servers.env.QA_AGENT_NATS_URL);
    const table = new EventTable(servers.database);
    const ingestion = new Ingestion(messaging, table);
    let letGo = () => undefined;
    const held = new Promise((resolve) => (letGo = resolve));
    const add = table.add.bind(table);
    table.add = async (project, deliveries) => add(project, (project === 'loud' && (await held)) || deliveries);
    onTestFinished(async () => {
      letGo();
      await ingestion.stop();
      await messaging.close();
    });
    const publish = (project, call) => messaging.publish(`qa.v1.analytics.${project}`, JSON.stringify(call));
    for (let sent = 0; sent < 20_000; sent += 100) {
      const batch = Array.from({ length: 100 }, (_, index) => ({ event: 'seen', messageId: `m${sent + index}` }));
      await publish('loud', { batch, context: { qaRun: 'flood' } });
    }
    await sql(
      "insert into sender_tags values ('ada', 'quiet', 'before', '2001-01-01'), ('ada', 'quiet', 'own', '2002-01-01')",
    );
    for (const event of ['saved', 'saved', 'shared'])
      await publish('quiet', { event, messageId: event, userId: 'ada' });
    await publish('quiet', { event: 'of a real user', userId: 'bob' });

    await ingestion.follow();
    expect(await ingestion.storeOf('quiet').read('own', new AbortController().signal)).toMatchObject({
      caughtUp: true,
      events: [{ name: 'saved' }, { name: 'shared' }],
    });
    const waited = ingestion.storeOf('loud').read('flood', new AbortController().signal);
    const hurried = await ingestion.storeOf('loud').read('flood', new AbortController().signal, 200);
    expect([hurried.caughtUp, await Promise.race([waited, 'still waiting'])]).toEqual([false, 'still waiting']);
    letGo();
    await waited;
    await expect
      .poll(() => sql('select count(*)::integer from analytics_events'), patiently)
      .toEqual([{ count: 20_002 }]);
    for await (const { config } of messaging.manager.streams.list())
      expect([config.max_age > 0, config.max_bytes > 0]).toEqual([true, true]);
  });

  test('S3 is named when it is down', async () => {
    expect(await send('GET', '/readyz')).toEqual({ status: 200 });
    await servers.parts.s3.stop('SIGKILL');
    expect(await send('GET', '/readyz')).toEqual({ status: 503, error: 'S3 cannot be reached' });
    expect(await send('GET', '/readyz?exclude=S3')).toEqual({ status: 200 });
    expect(await send('GET', `artifacts/${'a'.repeat(32)}.jpg`)).toEqual({
      status: 503,
      error: 'S3 cannot be reached; try again',
    });
  });
});
