// The trial installation, started from its rendered manifests. Each test builds on the runs of those before it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { connect } from 'nats';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { OutsideWorld } from '../cluster/outside-world.ts';
import { canary, patiently, type Shop, script, shopProject, steps } from '../cluster/shop.ts';
import { button, launchBrowser, openPage, signIn } from '../console/browser.ts';
import { repository } from '../harness/repository.ts';
import { scriptedModel } from '../harness/scripted-model.ts';
import { LocalInstallation } from './local-installation.ts';
import { LocalPod } from './local-pod.ts';
import { render } from './manifests.ts';
import { call } from './programs.ts';
import { type Prometheus, startPrometheus } from './prometheus.ts';

const read = (path) => readFileSync(join(repository, 'deploy', path), 'utf8');
const secret = (name, stringData) => ({ kind: 'Secret', metadata: { name }, stringData });
const world = new OutsideWorld();
let installation: LocalInstallation;
let prometheus: Prometheus;
let gateway: string;
let keys: Record<string, string>;
let shop: Shop;

beforeAll(async () => {
  await world.start();
  const model = { model: 'scripted', 'base-url': `${world.url}/model`, 'api-key-env': 'MODEL_KEY' };
  const github = [{ repo: 'acme/shop', token: '${env.GITHUB_TOKEN}', url: `${world.url}/github` }];
  const manifests = await render('values-trial', {
    models: { existingSecret: 'models', settings: { default: { ...model, price: { input: 1e5, output: 1e5 } } } },
    bugs: { existingSecret: 'trackers', projects: { default: { github } } },
    projectSecrets: { default: 'shop' },
    telemetry: { otlpEndpoint: `${world.url}/otlp` },
    // Its host is not there, so it ends in quarantine.
    phones: [
      {
        udid: 'emulator-5554',
        platform: 'android',
        appium: `http://127.0.0.1:${await getPort({ host: '127.0.0.1' })}`,
      },
    ],
    // A busy machine must not count as a stalled cluster.
    services: { worker: { env: { QA_AGENT_STALL_SECONDS: '120' } } },
  });
  installation = new LocalInstallation([
    ...manifests,
    secret('models', { MODEL_KEY: 'model-key' }),
    secret('trackers', { GITHUB_TOKEN: 'tracker-token' }),
    secret('shop', { KEY: canary }),
  ]);
  await installation.start();
  prometheus = await startPrometheus(installation);

  const resolve = (text) => installation.resolveServices(text);
  keys = installation.dataOf('Secret', 'qa-agent-generated');
  gateway = resolve('http://qa-agent-gateway.qa.svc:8080');
  const { host, username } = new URL(resolve(keys['nats-url']));
  const collector = resolve('qa-agent-collector.qa.svc:8081').split(':')[1];
  world.cluster = {
    nats: await connect({ servers: host, token: username }),
    state: { ports: { collector }, secrets: { collector: keys['collector-key'] } },
    clientEnv: { QA_AGENT_TOKEN: keys['admin-token'] },
  };
  shop = { world, cluster: world.cluster };
}, 600_000);

afterAll(async () => {
  await world.cluster?.nats.close();
  await prometheus?.stop();
  await installation?.stop();
  world.stop();
});

const samples = async (query) => (await prometheus.ask('query', { query })).result;
const valuesOf = async (query) => (await samples(query)).map(({ value }) => Number(value[1]));
const verdictsOf = ({ stdout }) => JSON.parse(stdout).tests.map(({ verdict, modelCalls }) => [verdict, modelCalls > 0]);

test('a test is learned, events are checked and a bug is filed, and the next run replays', async () => {
  world.modelUrl = (await scriptedModel(script)).env.OPENAI_BASE_URL;
  const project = shopProject(shop, { Enter: steps.enter, Track: steps.track, Pay: steps.pay });
  const first = await project.command('run', '--json', '--server', gateway);
  expect(verdictsOf(first), first.stderr).toEqual([
    ['passed', true],
    ['passed', false],
    ['failed', expect.anything()],
  ]);
  await expect.poll(() => world.issues, patiently).toHaveLength(1);

  // A rate needs a scrape on each side of a change.
  await expect.poll(() => valuesOf('sum(qa_agent_tests_total)'), patiently).toEqual([3]);
  const second = await project.command('run', '000.qa.yaml', '001.qa.yaml', '--json', '--server', gateway);
  expect(verdictsOf(second), second.stderr).toEqual([
    ['passed', false],
    ['passed', false],
  ]);
  expect(world.traces).not.toEqual([]);
});

test('every query of the dashboard has a figure, and the figures are those of the runs', async () => {
  const { panels } = JSON.parse(read('monitoring/dashboard.json'));
  const filled = (expr) => expr.replaceAll('$project', '.*').replace(/\$__(range|rate_interval)/g, '1h');
  const shown = (title) => valuesOf(filled(panels.find((panel) => panel.title === title).targets[0].expr));
  await expect.poll(() => shown('Pass rate'), patiently).toEqual([4 / 5]);
  expect(await shown('Replay share')).toEqual([expect.toSatisfy((share) => share > 0 && share <= 0.5)]);
  await expect.poll(() => shown('Devices in quarantine'), patiently).toEqual([1]);

  for (const { expr, legendFormat = '' } of panels.flatMap(({ targets }) => targets)) {
    await expect
      .poll(() => valuesOf(filled(expr)), { ...patiently, message: expr })
      .toSatisfy((all) => all.some(Number.isFinite));
    const [{ metric }] = await samples(filled(expr));
    for (const [, label] of legendFormat.matchAll(/\{\{(\w+)\}\}/g)) expect(metric, expr).toHaveProperty(label);
  }
});

test('every series that the dashboard or an alert names is emitted, and alerts follow them', async () => {
  const text = read('monitoring/dashboard.json') + read('monitoring/alerts.yaml');
  const emitted = await prometheus.ask('label/__name__/values');
  expect([...new Set(text.match(/qa_agent_\w+/g))].filter((name) => !emitted.includes(name))).toEqual([]);

  const rules = async () => (await prometheus.ask('rules')).groups[0].rules;
  const raised = async () => (await rules()).filter(({ state }) => state !== 'inactive').map(({ name }) => name);
  await expect
    .poll(raised, patiently)
    .toEqual(expect.arrayContaining(['QaAgentModelSpendHigh', 'QaAgentDeviceQuarantined']));
  expect(await raised()).not.toContain('QaAgentNoDevices');
  expect((await rules()).filter(({ health }) => health !== 'ok')).toEqual([]);
});

test("the GitHub example waits for its suite, and ends with the suite's verdict", async () => {
  await call('actionlint', ['-shellcheck=', '-pyflakes=', 'deploy/triggers/github-after-deploy.yaml']);
  const [step] = parse(read('triggers/github-after-deploy.yaml')).jobs.suite.steps;
  const summary = join(installation.folder, 'summary.md');
  const deploy = async (SUITE, tests) => {
    const pushed = await shopProject(shop, tests).command('suite', 'push', SUITE, '--server', gateway);
    expect(pushed).toMatchObject({ code: 0 });
    const own = { PROJECT: `${gateway}/v1/projects/default`, TOKEN: keys['admin-token'], SUITE };
    const env = { ...own, DEPLOYMENT: 'github-1-1', ENVIRONMENT: 'a "b"', BUILD: 'abc', URL: '' };
    expect(Object.keys(env).sort()).toEqual(Object.keys(step.env).sort());
    return call('bash', ['-eo', 'pipefail', '-c', step.run], { env: { ...env, GITHUB_STEP_SUMMARY: summary } });
  };
  expect(await deploy('smoke', { Save: ['tap: Save', 'see: Saved'] })).toContain('QA Agent: passed');
  await expect(deploy('broken', { Absent: ['{ see: Absent, timeout: 1s }'] })).rejects.toThrow('QA Agent: failed');
});

test("the Argo CD example's notification starts one run", async () => {
  const annotations = { 'qa-agent/project': 'default', 'qa-agent/suite': 'smoke' };
  const operationState = { startedAt: '2027-01-02T03:04:05Z', syncResult: { revision: 'abc' } };
  const app = { metadata: { name: 'shop', annotations }, status: { operationState } };
  // Helm has the same templates as Argo CD: Go's, with Sprig.
  const folder = join(installation.folder, 'argo');
  const template = parse(read('triggers/argocd-notifications.yaml')).data['template.qa-agent-deployed'];
  mkdirSync(join(folder, 'templates'), { recursive: true });
  writeFileSync(join(folder, 'Chart.yaml'), '{ apiVersion: v2, name: argo, version: 1.0.0 }');
  writeFileSync(join(folder, 'templates/notification.yaml'), `{{ with .Values }}\n${template}{{ end }}`);
  const rendered = await call('helm', ['template', folder, '-f', '-'], { input: JSON.stringify({ app }) });

  const { method, path, body } = parse(rendered).webhook['qa-agent'];
  const headers = { authorization: `Bearer ${keys['admin-token']}`, 'content-type': 'application/json' };
  const notify = async () => (await fetch(gateway + path, { method, body, headers })).json();
  const { id } = await notify();
  expect(await notify()).toMatchObject({ id, suite: 'smoke', build: 'abc' });
  const run = async () => (await fetch(`${gateway}/v1/projects/default/runs/${id}`, { headers })).json();
  await expect.poll(run, patiently).toMatchObject({ verdict: 'passed' });
});

test('the console is served, and shows what an audit of a run finds', async () => {
  const project = shopProject(shop, { Look: ['see: Shop'] });
  expect(await project.command('run', '--audit', '--server', gateway)).toMatchObject({ code: 0 });
  const headers = { authorization: `Bearer ${keys['admin-token']}` };
  const [{ id }] = (await (await fetch(`${gateway}/v1/projects/default/runs`, { headers })).json()).runs;
  expect((await fetch(`${gateway}/v1/projects/default/runs/${id}/audit`)).status).toBe(401);

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const faults = [];
  const page = await openPage(browser, gateway, faults);
  await signIn(page, keys['admin-token']);
  await page.goto(`${page.url().replace(/\/$/, '')}/runs/${id}`);
  await button(page, 'Audit this run').click();
  await page.getByRole('button', { name: 'html-has-lang' }).click();
  await page.getByRole('heading', { name: 'must have a lang attribute' }).waitFor();
  await page.locator('.findings img').evaluate((image) => image.decode());
  await page.screenshot({ path: join(installation.folder, 'audit.png'), fullPage: true });
  expect(faults).toEqual([]);
});

test('the migration job brings an empty database up to date, and exits', async () => {
  const url = installation.resolveServices(keys['database-url']);
  const query = async (address, sql) => {
    const client = new pg.Client(address);
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  };
  await query(url, 'create database empty');
  const emptyUrl = url.replace(/postgres$/, 'empty');
  const around = { folder: installation.folder, dataOf: () => ({ url: emptyUrl }), resolveServices: String };
  const job = (await render('values')).find(({ kind }) => kind === 'Job');
  const { command, args, cwd, env } = new LocalPod(job, around).recipe();
  await call(command, args, { cwd, env });
  const applied = 'select name from migrations order by name';
  expect(await query(emptyUrl, applied)).toEqual(await query(url, applied));
});
