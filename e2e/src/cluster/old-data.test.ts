// old-data.json.gz holds what a cluster of commit d38fbdf stored (its database by pg_dump, and its bucket), and what its
// gateway then answered. It is never written again.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { CreateBucketCommand, DeleteObjectCommand, ListObjectsV2Command, PutObjectCommand } from '@aws-sdk/client-s3';
import { migrate, SealedSecrets } from '@qa-agent/platform/database';
import { query } from '@qa-agent/platform/database/testing';
import { Sealer } from '@qa-agent/text/secrets';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { canRunCluster } from './cluster.ts';
import { s3Of } from './everything-stored.ts';
import { type Servers, startServers } from './servers.ts';
import { patiently } from './shop.ts';

const old = JSON.parse(gunzipSync(readFileSync(new URL('old-data.json.gz', import.meta.url))).toString());
const keysIn = (value) => [...new Set(JSON.stringify(value).match(/[a-f\d]{32}\.[a-z\d]+/g))];
const Bucket = 'qa-agent';

describe.skipIf(!canRunCluster)('what an earlier release stored', () => {
  let servers: Servers;
  let [s3, rowsBefore, rowsAfter] = [];
  const get = (path, project = 'default') =>
    fetch(`${servers.env.QA_AGENT_PUBLIC_URL}/v1/projects/${project}/${path}`, {
      headers: { authorization: `Bearer ${servers.state.secrets.admin}` },
    });
  async function expectToOpen(keys) {
    expect(keys.length).toBeGreaterThan(3);
    for (const key of keys) {
      const content = Buffer.from(await (await get(`artifacts/${key}`)).arrayBuffer()).toString('base64');
      expect([key, content === old.objects[`artifacts/v1/${key}`]]).toEqual([key, true]);
    }
  }

  beforeAll(async () => {
    // The dump grows older, and its runs must not expire.
    servers = await startServers(['s3'], { QA_AGENT_RETENTION_DAYS: '36500' });
    const { database, env } = servers;
    const client = new pg.Client(env.QA_AGENT_DATABASE_URL);
    await client.connect();
    await client.query(old.sql).finally(() => client.end());
    s3 = s3Of(servers);
    await vi.waitFor(() => s3.send(new CreateBucketCommand({ Bucket })), patiently);
    for (const [Key, content] of Object.entries(old.objects))
      await s3.send(new PutObjectCommand({ Bucket, Key, Body: Buffer.from(content, 'base64') }));

    const tables = await query(
      database,
      `select table_name as name, string_agg(format('%I::text', column_name), ', ') as columns from information_schema.columns
       where table_schema = 'public' and table_name <> 'migrations' group by table_name`,
    );
    const rows = () =>
      Promise.all(
        tables.map(({ name, columns }) => query(database, `select row(${columns})::text from ${name} order by 1`)),
      );
    rowsBefore = await rows();
    await migrate(database);
    rowsAfter = await rows();
    await servers.parts.gateway.start();
  }, 300_000);
  afterAll(() => servers?.stop());

  test('keeps every row through the migrations, and its secret opens', async () => {
    expect(rowsBefore.filter(({ length }) => length > 0).length).toBeGreaterThan(24);
    expect(rowsAfter).toEqual(rowsBefore);
    const sealed = await new SealedSecrets(servers.database).get('default', 'STORED');
    expect(new Sealer([old.secretsKey]).open('default/STORED', sealed)).toBe('a-stored-value');
  });

  test.each(Object.keys(old.answers).map((path) => [path]))('gives all that it gave at %s', async (path) => {
    const answer = (await (await get(path)).text()).replaceAll(servers.env.QA_AGENT_PUBLIC_URL, old.publicUrl);
    expect(JSON.parse(answer)).toMatchObject(old.answers[path]);
  });

  test('has its reports and evidence, for its own project alone', async () => {
    const results = Object.entries(old.answers).filter(([path]) => path.endsWith('/result'));
    for (const [path] of results) expect((await get(path.replace('result', 'report.html'))).status).toBe(200);
    await expectToOpen(keysIn(results));
    expect((await get(`artifacts/${keysIn(results)[0]}`, 'other')).status).toBe(404);
  });

  test("has its open bug's evidence when the other artifacts have expired", async () => {
    const keys = keysIn(old.answers.bugs.bugs.map(({ bug }) => bug.attachments));
    const keptCount = async () => (await s3.send(new ListObjectsV2Command({ Bucket, Prefix: 'kept/' }))).KeyCount;
    await expect.poll(keptCount, patiently).toBe(keys.length);
    for (const Key of Object.keys(old.objects)) await s3.send(new DeleteObjectCommand({ Bucket, Key }));
    await expectToOpen(keys);
  });
});
