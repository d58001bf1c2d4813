// The services, with the chart's variables and files, behind PgBouncer's transaction pooling and Temporal's TLS.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Connection } from '@temporalio/client';
import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Cluster, startCluster } from '../cluster/cluster.ts';
import { Project, stepsYaml } from '../harness/project.ts';
import { serve } from '../harness/site.ts';
import { apiKey, type Fronts, serverName, startFronts } from './front-servers.ts';
import { LocalPod } from './local-pod.ts';
import { render } from './manifests.ts';
import { call } from './programs.ts';

const folder = mkdtempSync(join(tmpdir(), 'qa-managed-'));
const caSecret = { name: 'ca' };
const isOurs = ([name]) => /^QA_AGENT_(DATABASE|TEMPORAL)_/.test(name);
const logOf = ({ logPath }) => (existsSync(logPath) ? readFileSync(logPath, 'utf8') : '');
let cluster: Cluster;
let fronts: Fronts;

/** For each of the chart's pods, the variables that concern these servers, with its certificates in place. */
async function fromChart(state, door, temporal, sslmode = 'verify-ca') {
  const secrets = {
    'qa-agent-database': {
      url: `postgres://qa:${state.secrets.postgres}@127.0.0.1:${fronts.ports.pgbouncer}/postgres?sslmode=${sslmode}`,
    },
    ca: { 'ca.crt': fronts.read('ca.crt') },
    client: { 'tls.crt': fronts.read('client.crt'), 'tls.key': fronts.read('client.key') },
    key: { 'api-key': apiKey },
  };
  const dataOf = (_kind, name) => secrets[name] ?? new Proxy({}, { get: () => 'unused' });
  const values = {
    projectSecrets: { default: 'secrets' },
    database: { caSecret },
    temporal: { address: `127.0.0.1:${fronts.ports[door]}`, ...temporal },
  };
  const pods = (await render('values', values))
    .filter(({ spec }) => spec?.template)
    .map((manifest) => new LocalPod(manifest, { folder, dataOf, resolveServices: (text) => text }));
  return Object.fromEntries(
    pods.map((pod) => [pod.name, Object.fromEntries(Object.entries(pod.recipe().env).filter(isOurs))]),
  );
}

function rewire(parts, variables) {
  for (const { name, recipe } of Object.values(parts).filter(({ name }) => variables[name]))
    recipe.env = {
      ...Object.fromEntries(Object.entries(recipe.env).filter((one) => !isOurs(one))),
      ...variables[name],
    };
}

async function restart(names, door, temporal) {
  rewire(cluster.parts, await fromChart(cluster.state, door, temporal));
  await Promise.all(names.map((name) => cluster.parts[name].stop().then(() => cluster.parts[name].start())));
}

async function run(count) {
  const site = await serve({ '/': '<button onclick="this.after(`Saved`)">Save</button>' });
  const steps = `url: ${site.url}\n${stepsYaml(['tap: Save', 'see: Saved'])}`;
  const project = new Project(Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.qa.yaml`, steps])));
  project.env = cluster.clientEnv;
  return project.command('run', '--server', cluster.url);
}

/** Does what the worker's log asks of an administrator. */
async function addSearchAttributes({ parts, state }) {
  const asked = () => /lacks the search attributes (.*?), and they could not be added/.exec(logOf(parts.worker))?.[1];
  while (!asked()) await new Promise((resolve) => setTimeout(resolve, 200).unref());
  const connection = Connection.lazy({ address: `127.0.0.1:${state.ports.temporal}` });
  const searchAttributes = Object.fromEntries(
    asked()
      .split(', ')
      .map((name) => [name, 2]),
  );
  await connection.operatorService.addSearchAttributes({ namespace: 'default', searchAttributes });
  await connection.close();
}

beforeAll(async () => {
  cluster = await startCluster({
    env: { QA_AGENT_BROWSER_SLOTS: '1' },
    async beforeStart(stack) {
      fronts = await startFronts(folder, stack.state);
      const tls = { caSecret, serverName, clientSecret: 'client' };
      rewire(stack.parts, await fromChart(stack.state, 'mutual', { tls }));
      void addSearchAttributes(stack);
    },
  });
});
afterAll(async () => {
  await cluster?.stop();
  await fronts?.stop();
  if (!process.env.KEEP_CLUSTER_DATA) rmSync(folder, { recursive: true });
});

test('five services migrate at once, and tests queue for one browser, through PgBouncer and mutual TLS', async () => {
  expect(await run(3)).toMatchObject({ code: 0, stdout: expect.stringContaining('3 passed') });
  expect(logOf(cluster.parts.worker)).toContain('Request unauthorized');
  expect(logOf(cluster.parts['device-broker'])).toContain('grants are polled for');
  expect(fronts.read('pgbouncer.log')).toMatch(/login attempt: db=postgres user=qa tls=TLS/);
  expect(fronts.read('pgbouncer.log')).not.toMatch(/unsupported startup|not linked/);
});

test('no pooled connection is left with a lock, a channel or a setting of ours', async () => {
  const url = `postgres://qa:${cluster.state.secrets.postgres}@127.0.0.1:${fronts.ports.pgbouncer}/postgres?sslmode=no-verify`;
  // Each holds one of the pool's three connections.
  const clients = [1, 2, 3].map(() => new pg.Client(url));
  for (const client of clients) await client.connect().then(() => client.query('begin'));
  const left = `select current_setting('idle_in_transaction_session_timeout') as timeout,
    (select count(*)::int from pg_listening_channels()) as channels,
    (select count(*)::int from pg_locks where locktype = 'advisory') as locks`;
  const rows = await Promise.all(clients.map(async (client) => (await client.query(left)).rows[0]));
  await Promise.all(clients.map((client) => client.query('commit').then(() => client.end())));
  expect(rows).toEqual(Array(3).fill({ timeout: '0', channels: 0, locks: 0 }));
});

test("the migration's job takes sslmode as psql does", async () => {
  const { migration } = await fromChart(cluster.state, 'tls', {}, 'require');
  const migrate = (env) => call(process.execPath, ['deploy/cluster/dist/services/tracking.js', '--migrate'], { env });
  expect(migration.QA_AGENT_DATABASE_CA_FILE).toBeDefined();
  for (const env of [migration, { QA_AGENT_DATABASE_URL: migration.QA_AGENT_DATABASE_URL }])
    expect(await migrate(env)).toContain('up to date');
});

test.each([
  ['tls', {}],
  ['keyed', { apiKeySecret: { name: 'key' } }],
])('a test runs through the %s port', async (door, more) => {
  await restart(['gateway', 'worker'], door, { tls: { caSecret, serverName }, ...more });
  expect(await run(1)).toMatchObject({ code: 0 });
});

test('a run waits while the gateway has no certificate, trusts no authority, or expects another name', async () => {
  const wrongs = [
    ['mutual', { caSecret, serverName }],
    ['tls', { enabled: true, serverName }],
    ['tls', { caSecret, serverName: 'other.qa.test' }],
  ];
  let running: ReturnType<typeof run> | undefined;
  for (const [door, tls] of wrongs) {
    await restart(['gateway'], door, { tls });
    const before = logOf(cluster.parts.gateway).length;
    running ??= run(1);
    const since = () => logOf(cluster.parts.gateway).slice(before);
    await expect.poll(since, { timeout: 60_000 }).toContain('Temporal cannot be reached');
  }
  await restart(['gateway'], 'tls', { tls: { caSecret, serverName } });
  expect(await running).toMatchObject({ code: 0 });
});
