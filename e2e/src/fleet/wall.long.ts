// Two projects on the real stack. Every address that is tried belongs to that stack, or to a server of the test's.
import { join } from 'node:path';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { artifactKey } from '@qa-agent/storage/artifacts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { callsAcrossProjects } from '../cluster/across-projects.ts';
import { type Cluster, canRunCluster, startCluster } from '../cluster/cluster.ts';
import { s3Of } from '../cluster/everything-stored.ts';
import { ended } from '../cluster/shop.ts';
import { Project, stepsYaml } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

const own = "one of the cluster's own addresses";
const othersKey = 'the-write-key-of-other';

describe.skipIf(!canRunCluster)('a project is a wall', () => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startCluster({
      inventory: { browsers: [{ slots: 2 }] },
      env: { QA_AGENT_COLLECTOR_KEY: `other:${othersKey}` },
    });
  }, 600_000);
  afterAll(() => cluster?.stop(), 120_000);

  const at = (name) => `http://127.0.0.1:${cluster.state.ports[name]}`;
  const asOther = (path, init) => cluster.fetch(`../other/${path}`, { token: 'stranger', ...init });

  /** Answers with each test's verdict and reason, by its name. */
  async function runAsOther(url, tests, files = {}) {
    const written = Object.entries(tests).map(([name, steps]) => [
      `${name}.qa.yaml`,
      `name: ${name}\nurl: ${url}\n${stepsYaml(steps)}`,
    ]);
    const project = new Project({ ...Object.fromEntries(written), ...files });
    project.env = { QA_AGENT_TOKEN: 'stranger' };
    const { code, stderr } = await project.command('run', '--server', cluster.url, '--project', 'other');
    expect(code, stderr).not.toBe(2);
    const [{ id }] = (await (await asOther('runs')).json()).runs;
    const result = await (await asOther(`runs/${id}/result`)).json();
    const told = Object.fromEntries(
      result.tests.map(({ name, verdict, reason = '' }) => [name, `${verdict} ${reason}`]),
    );
    return { id, result, told };
  }

  test("tests reach their app and their collector, and no other of the cluster's ports or files", async () => {
    const app = await serve({ '/': '<h1>Shop</h1>', '/price': (_, response) => void response.end('1234.5') });
    const { ports, secrets } = cluster.state;
    const track = (project, key) =>
      `{ request: "POST ${at('collector')}/${project}/v1/track?key=${key}", json: { event: saved } }`;
    const addresses = Object.keys(ports)
      .filter((name) => name !== 'collector')
      .map(at);
    const { told } = await runAsOther(
      app.url,
      {
        own: ['see: Shop', 'request: GET /price', track('other', othersKey), 'run: price.ts'],
        request: [`request: GET ${at('temporal-ui').replace('127.0.0.1', 'localhost')}/api/v1/namespaces`, 'see: Shop'],
        page: [`open: ${at('temporal-ui')}`, 'see: Shop'],
        events: [track('default', secrets.collector), 'see: Shop'],
        ports: [`{ run: ports.ts, with: { all: "${addresses}" } }`],
        file: [`{ run: file.ts, with: { path: "${join(cluster.data, 'stack.json')}" } }`],
      },
      {
        'price.ts': `import assert from 'node:assert';
          export default async ({ url }) =>
            assert.equal((await (await fetch(new URL('/price', url))).json()).toLocaleString('de'), '1.234,5');`,
        'ports.ts': `export default async ({ inputs }) => {
          for (const url of inputs.all.split(',')) {
            const said = await fetch(url).then(() => 'answered', ({ message }) => message);
            if (!said.includes("${own}")) return url + ' ' + said;
          }
        };`,
        'file.ts': `import { readFileSync } from 'node:fs'; export default ({ inputs }) => readFileSync(inputs.path, 'utf8');`,
      },
    );
    const stopped = expect.stringMatching(`^INCONCLUSIVE .*${own}`);
    expect(told).toEqual({
      own: 'PASSED ',
      request: stopped,
      page: stopped,
      events: stopped,
      ports: 'PASSED ',
      file: expect.stringMatching(/^INCONCLUSIVE .*fs.readFileSync is not available/),
    });
    const { streams } = await cluster.nats.jetstreamManager();
    const { subjects } = (await streams.info('QA_ANALYTICS', { subjects_filter: '>' })).state;
    expect(Object.keys(subjects)).toEqual(['qa.v1.analytics.other']);
  }, 600_000);

  test("a project's write key writes to no other project", async () => {
    const post = async (project, key) =>
      (await fetch(`${at('collector')}/${project}/v1/track?key=${key}`, { method: 'POST', body: '{"event":"a"}' }))
        .status;
    const defaultsKey = cluster.state.secrets.collector;
    expect([await post('other', othersKey), await post('default', othersKey)]).toEqual([200, 401]);
    expect([await post('other', defaultsKey), await post('default', defaultsKey)]).toEqual([401, 200]);
  });

  test("a run's evidence is its project's alone, also in an upload", async () => {
    const [{ id }] = (await (await asOther('runs')).json()).runs;
    const keys = [...new Set((await (await asOther(`runs/${id}/result`)).text()).match(/[a-f\d]{32}\.(jpg|json)/g))];
    expect(keys.length).toBeGreaterThan(2);
    for (const key of keys)
      expect([(await asOther(`artifacts/${key}`)).status, (await cluster.fetch(`artifacts/${key}`)).status]).toEqual([
        200, 404,
      ]);
    const bundle = { tests: [{ name: 'Borrow', target: { url: cluster.url } }], files: { 'cv.jpg': keys[0] } };
    expect((await cluster.fetch('runs', { method: 'POST', body: JSON.stringify({ upload: { bundle } }) })).status).toBe(
      400,
    );
  });

  test("no route serves another project's token or ids", async () => {
    const project = new Project({
      'look.qa.yaml': `url: ${(await serve('<h1>Shop</h1><p>Of the default project')).url}\nsteps: [see: Shop]`,
    });
    project.env = cluster.clientEnv;
    expect(await project.command('suite', 'push', 'smoke', '--server', cluster.url)).toMatchObject({ code: 0 });
    const { id: run } = await (await cluster.fetch('suites/smoke/runs', { method: 'POST', body: '{}' })).json();
    await ended(cluster, run);
    const [, key] = /"treeKey":"(.+?)"/.exec(await (await cluster.fetch(`runs/${run}/result`)).text());
    expect(await callsAcrossProjects(cluster, { run, key, file: `${key}.js`, suite: 'smoke' })).toEqual([]);
    expect((await cluster.api('GET suites')).suites).toHaveProperty('smoke');
  });

  test('evidence from before projects had folders opens for the projects whose records name it', async () => {
    async function store(content, extension) {
      const key = artifactKey(content, extension);
      await s3Of(cluster).send(new PutObjectCommand({ Bucket: 'qa-agent', Key: `artifacts/v1/${key}`, Body: content }));
      return key;
    }
    const [picture, file, ofBug] = [
      await store('picture', 'jpg'),
      await store('file', 'txt'),
      await store('bug', 'jpg'),
    ];
    const bundle = await store(JSON.stringify({ files: { 'cv.txt': file } }), 'json');
    const unbegun = await store('{}', 'json');
    const { artifactOwners } = await import('../../../libs/platform/src/database/migrations/070-artifact-owners.ts');
    await cluster.sql(`
      insert into runs (id, project, request, state, bundle_key, ended_at)
        values ('other.old', 'other', '{"project":"other"}', 'ended', '${bundle}', now()),
          ('other.unbegun', 'other', '{"project":"other","bundleKey":"${unbegun}"}', 'ended', '', now());
      insert into run_tests (run_id, position, name, result) values ('other.old', 0, 'Old', '{"logsKey":"${picture}"}');
      insert into run_histories (project, key, record) values ('other@build', 'old', '{"screenshotKey":"${ofBug}"}');
      drop table artifact_owners, unread_runs;
      ${artifactOwners}`);
    for (const key of [picture, bundle, file, ofBug, unbegun])
      expect([(await cluster.fetch(`artifacts/${key}`)).status, (await asOther(`artifacts/${key}`)).status]).toEqual([
        404, 200,
      ]);
  });
});
