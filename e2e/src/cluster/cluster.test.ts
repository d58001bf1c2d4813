// One stack serves every test here, since starting it costs more than any of them.

import { once } from 'node:events';
import { request } from 'node:http';
import { GetBucketLifecycleConfigurationCommand } from '@aws-sdk/client-s3';
import { DevicePoolService, PlannerService } from '@qa-agent/proto';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { connectGrpc } from '../../../libs/platform/src/grpc/index.ts';
import { exited } from '../harness/project.ts';
import { scriptedModel } from '../harness/scripted-model.ts';
import { callsAcrossProjects } from './across-projects.ts';
import { canRunCluster } from './cluster.ts';
import { everythingStored, s3Of } from './everything-stored.ts';
import {
  canary,
  ended,
  githubDelivery,
  patiently,
  type Shop,
  script,
  sha,
  shopProject,
  standardSecret,
  startShop,
  steps,
} from './shop.ts';

describe.skipIf(!canRunCluster)('a cluster', { timeout: 240_000 }, () => {
  let shop: Shop;
  let cluster: Shop['cluster'];
  let world: Shop['world'];
  let server: string[];
  beforeAll(async () => {
    shop = await startShop();
    ({ cluster, world } = shop);
    server = ['--server', cluster.url];
  }, 400_000);
  afterAll(async () => {
    await cluster?.stop();
    world?.stop();
  });

  const hook = (source, suite = 'smoke') => `suites/${suite}/webhooks/${source}`;
  const statusOf = async (path, init) => (await cluster.fetch(path, init)).status;
  const deviceStates = async () => (await cluster.api('GET /v1/devices')).devices.map(({ state }) => state);
  function standardDelivery(id, data, at = new Date()) {
    const body = JSON.stringify({ type: 'deployment.succeeded', data });
    const headers = {
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
      'webhook-signature': new Webhook(standardSecret).sign(id, at, body),
    };
    return { method: 'POST', token: '', body, headers };
  }

  test('goes from a signed webhook to a verdict, a filed bug and a commit status', async () => {
    world.modelUrl = (await scriptedModel(script)).env.OPENAI_BASE_URL;
    const project = shopProject(shop, { Enter: steps.enter, Track: steps.track, Pay: steps.pay });
    const flags = ['--environment', 'staging', '--preview-origin', world.url];
    expect(await project.command('suite', 'push', 'smoke', ...flags, ...server)).toMatchObject({ code: 0 });
    const notices = [];
    cluster.nats.subscribe('qa.v1.notices.default.>', { callback: (_, message) => notices.push(message.json()) });
    await cluster.nats.jetstream().publish('qa.v1.analytics.default', '{ not JSON');

    const deliver = async () =>
      (await cluster.fetch(hook('github'), githubDelivery(1, { environment_url: world.url }))).json();
    const ids = new Set((await Promise.all([deliver(), deliver(), deliver()])).map(({ id }) => id));
    const [id] = ids;
    const run = await ended(cluster, id, 200_000);
    ids.add((await deliver()).id);

    const { tests } = await cluster.api('GET runs/{run}/result', { run: id });
    expect(tests.map(({ verdict, reason }) => [verdict, reason])).toEqual([
      ['PASSED', undefined],
      ['PASSED', undefined],
      ['FAILED', expect.stringContaining('POST /tap/pay answers 500')],
    ]);
    expect({ ids: ids.size, runs: (await cluster.api('GET runs')).runs }).toMatchObject({
      ids: 1,
      runs: [{ verdict: 'failed' }],
    });
    // The second payment is the replay that confirms the bug.
    expect(world.taps.map((tap) => tap.split(' ')[1]).sort()).toEqual(['enter', 'pay', 'pay', 'save', 'share']);

    expect(world.issues).toHaveLength(1);
    expect(world.issues[0].body).toContain(sha);
    const screenshot = await cluster.fetch(/http[^\s()]+\.jpg/.exec(world.issues[0].body)[0]);
    expect(Buffer.from(await screenshot.arrayBuffer()).subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
    expect((await cluster.api('GET bugs')).bugs).toMatchObject([{ confirmed: true }]);
    expect(await (await cluster.fetch(`${run.reportUrl}?test=2`)).text()).toContain('failed: Pay');
    const { treeKey } = tests[2].steps[0].actions[0].before;
    expect(await (await cluster.fetch(`runs/${id}/elements/${treeKey}.js`)).text()).toContain('Share');

    await expect.poll(() => world.callbacks, patiently).toHaveLength(1);
    expect(world.statuses.at(-1)).toMatchObject({ sha, state: 'failure', context: 'qa-agent/smoke' });
    const [{ body, headers }] = world.callbacks;
    expect(new Webhook(standardSecret).verify(body, headers)).toMatchObject({ data: { id, verdict: 'failed' } });
    await expect
      .poll(() => notices.map(({ type }) => type).sort(), patiently)
      .toEqual(['bug.seen', 'run.ended', 'run.started', 'test.ended', 'test.ended', 'test.ended']);
    const setAside = await (await cluster.nats.jetstreamManager()).streams.getMessage('QA_REJECTED', { seq: 1 });
    expect([setAside.string(), setAside.header.get('Qa-Reason')]).toEqual(['{ not JSON', 'it is not JSON']);
    expect(await deviceStates()).toEqual(['free', 'free']);

    const query = `QaTest = 'Pay' and QaVerdict = 'failed' and QaPlatform = 'web' and QaBuild = '${sha}'`;
    await expect.poll(async () => (await cluster.temporal.workflow.count(query)).count, patiently).toBe(1);
    const child = await cluster.temporal.workflow.getHandle(`${id}/2`).describe();
    expect([await child.staticSummary(), await child.staticDetails()]).toEqual([
      'Pay',
      `[Evidence](${run.reportUrl}?test=2)`,
    ]);
  });

  test('gives each test one trace, through every service that worked on it', async () => {
    const spans = () =>
      world.traces
        .flatMap((text) => JSON.parse(text).resourceSpans)
        .flatMap(({ resource, scopeSpans }) => {
          const service = resource.attributes.find(({ key }) => key === 'service.name').value.stringValue;
          return scopeSpans.flatMap((scope) => scope.spans.map((span) => ({ ...span, service })));
        });
    const servicesIn = (name) => {
      const root = spans().find((span) => span.name === name && !span.parentSpanId);
      return [...new Set(spans().flatMap(({ traceId, service }) => (traceId === root?.traceId ? service : [])))].sort();
    };
    const named = (...names) => expect.arrayContaining(names.map((name) => `qa-agent-${name}`));
    await expect
      .poll(() => servicesIn('Enter'), patiently)
      .toEqual(named('worker', 'device-broker', 'planner', 'grounding', 'evaluator'));
    await expect.poll(() => servicesIn('Pay'), patiently).toEqual(named('worker', 'bug-reporter'));
    expect(servicesIn('Track')).not.toContain('qa-agent-planner');
    await expect.poll(() => world.metrics.join(), patiently).toContain('qa_agent.tests');
  });

  test('runs for `qa-agent run --server` as a laptop would, and shares memory with a repository', async () => {
    const project = shopProject(shop, { Enter: steps.enter });
    // The test was learned on a preview.
    expect(await project.command('gate', 'promote', sha, ...server)).toMatchObject({ code: 0 });
    const { code, stdout, stderr } = await project.command('run', '--json', ...server);
    expect({ code, ...JSON.parse(stdout).tests[0] }).toMatchObject({ code: 0, verdict: 'passed', modelCalls: 0 });
    expect(stderr).toContain('The user is greeted');
    expect(Object.keys(project.read('.qa-agent/runs')).join()).toMatch(/artifacts.\w+\.jpg/);

    expect((await project.command('memory', 'pull', ...server)).stdout).toContain('Copied 2 of 2');
    project.env = { ...project.env, KEY: canary };
    expect(await project.run()).toMatchObject({ verdict: 'passed', modelCalls: 0 });
    expect((await project.command('memory', 'push', '--project', 'other', ...server)).code).toBe(0);
    const [own, other] = [await cluster.api('GET memory'), await (await cluster.fetch('../other/memory')).json()];
    expect(other.memories[0].memory).toEqual(own.memories[0].memory);
    const stale = JSON.stringify({ ...own.memories[0], revision: 'stale' });
    expect(await statusOf('memory', { method: 'PUT', body: stale })).toBe(409);

    // Another project has the memory now, and still not the secret.
    const elsewhere = await project.command('run', '--project', 'other', ...server);
    expect(elsewhere).toMatchObject({ code: 3, stdout: expect.stringContaining('the secret KEY is not set') });
  });

  test('keeps a contract, fails a write that is refused behind a success message, and accepts a change', async () => {
    const project = shopProject(shop, { Note: ['tap: Note', 'see: Noted'] });
    const run = async (...flags) =>
      JSON.parse((await project.command('run', '--json', ...flags, ...server)).stdout).tests[0];
    const stored = async () => JSON.stringify(await cluster.sql("select memory from memories where test = 'Note'"));

    // The write is sent after its action has been reported, so only `settle` can tell of it.
    expect(await run()).toMatchObject({ verdict: 'passed', modelCalls: 0 });
    const learned = await stored();
    expect(learned).toContain('/tap/note');

    world.statusOf = { note: 409 };
    expect(await run()).toMatchObject({ verdict: 'failed', reason: expect.stringMatching(/tap.note.*409/) });
    expect(await stored()).toBe(learned);

    world.note = 'memo';
    const accepted = await run('--accept');
    expect(accepted).toMatchObject({ verdict: 'passed' });
    expect(JSON.stringify(accepted.steps[0].grounds)).toContain('no longer sends POST /tap/note');
    expect(await stored()).toContain('/tap/memo');
    expect(await stored()).not.toContain('/tap/note');
  });

  test('frees the device, and the queue, at Ctrl-C', async () => {
    const drain = (drained) =>
      statusOf('/v1/devices/drain', { method: 'POST', body: JSON.stringify({ name: 'local/browser-2', drained }) });
    expect(await drain(true)).toBe(204);
    const waiting = ['tap: Save', '{ see: Never shown, timeout: 5m }'];
    const child = shopProject(shop, { First: waiting, Second: waiting }).spawn('run', '--json', ...server);
    const exit = exited(child);
    const tapsBefore = world.taps.length;
    await expect.poll(() => world.taps, patiently).toHaveLength(tapsBefore + 1);
    await expect
      .poll(() => cluster.api('GET /v1/devices'), patiently)
      .toMatchObject({ waiting: 1, devices: [{ state: 'leased' }, { state: 'draining' }] });
    child.kill('SIGINT');

    const { code, stdout } = await exit;
    expect(code).toBe(3);
    expect(JSON.parse(stdout).tests).toMatchObject(Array(2).fill({ reason: expect.stringContaining('interrupted') }));
    await drain(false);
    await expect.poll(deviceStates, patiently).toEqual(['free', 'free']);
    expect(world.taps).toHaveLength(tapsBefore + 1);
  });

  test('runs a suite on its schedule, and for Standard Webhooks and Argo CD', async () => {
    const project = shopProject(shop, { Look: ['see: Shop'] });
    expect(await project.command('suite', 'push', 'often', '--every', '30m', ...server)).toMatchObject({ code: 0 });
    const schedule = cluster.temporal.schedule.getHandle('default.often');
    expect((await schedule.describe()).spec.intervals).toMatchObject([{ every: 1_800_000 }]);
    await schedule.trigger();

    const argo = { method: 'POST', token: 'runner', body: JSON.stringify({ id: 'shop/1', build: 'v2' }) };
    for (const [source, delivery] of [
      ['standard', standardDelivery('msg_1', { build: 'v1' })],
      ['argocd', argo],
    ])
      expect([
        await statusOf(hook(source, 'often'), delivery),
        await statusOf(hook(source, 'often'), delivery),
      ]).toEqual([202, 202]);
    const runs = async () =>
      (await cluster.api('GET runs')).runs
        .filter(({ suite }) => suite === 'often')
        .map(({ trigger, build, verdict }) => [trigger, build, verdict].join());
    await expect
      .poll(async () => [...new Set(await runs())].sort(), patiently)
      .toEqual(['schedule,,passed', 'webhook,v1,passed', 'webhook,v2,passed']);
    expect((await runs()).filter((run) => run.startsWith('webhook'))).toHaveLength(2);

    expect(await project.command('suite', 'push', 'often', '--cron', 'at noon', ...server)).toMatchObject({ code: 2 });
    expect(await statusOf('suites/often', { method: 'DELETE' })).toBe(204);
    await expect(schedule.describe()).rejects.toThrow(/not found/i);
  });

  test('refuses what is forged, replayed, oversized or unauthenticated, and starts nothing', async () => {
    const runsBefore = await cluster.sql('select id from runs order by id');
    const { paths } = await (await cluster.fetch('/openapi.json')).json();
    const open = [];
    for (const [path, methods] of Object.entries(paths)) {
      for (const method of Object.keys(methods)) {
        const filled = path.replace('{project}', 'default').replace(/\{\w+\}/g, 'smoke');
        for (const token of ['', 'guessed'])
          if ((await statusOf(filled, { method: method.toUpperCase(), token })) !== 401) open.push(`${method} ${path}`);
      }
    }
    expect([Object.keys(paths).length > 10, open]).toEqual([true, []]);

    const [{ id: run }] = await cluster.sql("select id from runs where id like 'default.smoke-%'");
    const { tests } = await cluster.api('GET runs/{run}/result', { run });
    const { treeKey: key } = tests[2].steps[0].actions[0].before;
    const ids = { run, key, file: `${key}.js`, id: tests[2].bugs[0].id, suite: 'smoke' };
    expect(await callsAcrossProjects(cluster, ids)).toEqual([]);
    expect((await cluster.api('GET suites')).suites).toHaveProperty('smoke');

    const dayAgo = new Date(Date.now() - 25 * 3_600_000);
    const genuine = githubDelivery(2);
    const post = (body, token = 'admin') => ({
      method: 'POST',
      token,
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const onDisk = { upload: { bundle: { tests: [{ name: 'Disk', target: { url: `file://${cluster.data}` } }] } } };
    const cases = {
      'another key': [hook('github'), githubDelivery(2, {}, 'another secret'), 401],
      'a changed body': [hook('github'), { ...genuine, body: genuine.body.replace('staging', 'stagin9') }, 401],
      'a replay of an old deployment': [hook('github'), githubDelivery(2, { created_at: dayAgo.toISOString() }), 401],
      'a replay of an old message': [
        hook('standard'),
        standardDelivery('msg_2', { environment: 'staging' }, dayAgo),
        401,
      ],
      'a project with no secret': [`../other/${hook('github')}`, genuine, 401],
      'a URL elsewhere': [hook('github'), githubDelivery(2, { environment_url: 'https://elsewhere.invalid' }), 422],
      'no URL for a preview': [hook('github'), genuine, 422],
      'another environment': [hook('github'), githubDelivery(2, { environment: 'production' }), 200],
      'a deployment that failed': [hook('github'), githubDelivery(2, { state: 'failure' }), 200],
      'deep nesting': [
        'runs',
        post(
          `{"upload":{"bundle":{"tests":[{"steps":[${'{"goal":{"via":['.repeat(20_000)}${']}}'.repeat(20_000)}]}]}}}`,
        ),
        400,
      ],
      'a test on the disk': ['runs', post(onDisk), 400],
      'a viewer that runs': ['suites/smoke/runs', post({}, 'viewer'), 403],
      'a runner that removes': ['suites/smoke', { method: 'DELETE', token: 'runner' }, 403],
      "another project's token": ['runs', { token: 'stranger' }, 403],
      "another project's run": [`../other/runs/${runsBefore[0].id}`, { token: 'stranger' }, 404],
      'a collector with no key': [
        `http://127.0.0.1:${cluster.state.ports.collector}/default/v1/track`,
        post({ event: 'saved' }, ''),
        401,
      ],
    };
    for (const [name, [path, init, status]] of Object.entries(cases))
      expect([name, await statusOf(path, init)]).toEqual([name, status]);
    // Answered from the headers alone: no byte of the body is ever sent.
    for (const [path, megabytes] of [
      [hook('github'), 2],
      ['runs', 33],
    ]) {
      const headers = { authorization: 'Bearer admin', 'content-length': megabytes * 2 ** 20 };
      const large = request(`${cluster.url}/v1/projects/default/${path}`, { method: 'POST', headers });
      large.flushHeaders();
      expect((await once(large, 'response'))[0].statusCode).toBe(413);
      large.on('error', () => undefined).destroy();
    }
    expect(await cluster.sql('select id from runs order by id')).toEqual(runsBefore);

    const context = { signal: new AbortController().signal };
    for (const [name, service, method] of [
      ['planner', PlannerService, PlannerService.methods[0].localName],
      ['device-broker', DevicePoolService, 'listDevices'],
    ]) {
      const channel = connectGrpc(`127.0.0.1:${cluster.state.ports[name]}`, { tokens: ['guessed'] });
      onTestFinished(() => channel.close());
      await expect(channel.client(service, 60_000)[method]({}, context)).rejects.toThrow(
        'the service token is missing or wrong',
      );
    }
  });

  test('keeps a secret out of everything that it stores or sends, and lets artifacts expire', async () => {
    const stored = await everythingStored(shop);
    for (const place of ['histories', 'tables', 'objects']) expect(stored[place]).toContain('secret.KEY');
    const spellings = [canary, Buffer.from(canary).toString('base64').slice(0, -2)];
    const leaks = Object.keys(stored).filter((place) => spellings.some((spelling) => stored[place].includes(spelling)));
    expect({ leaks, empty: Object.keys(stored).filter((place) => stored[place].length < 100) }).toEqual({
      leaks: [],
      empty: [],
    });

    const { Rules } = await s3Of(cluster).send(new GetBucketLifecycleConfigurationCommand({ Bucket: 'qa-agent' }));
    expect(Rules).toMatchObject([{ Expiration: { Days: 30 } }]);
  });
});
