import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GetObjectCommand, ListObjectsV2Command, S3Client } from '@aws-sdk/client-s3';
import type { Cluster } from './cluster.ts';
import type { Shop } from './shop.ts';

export function s3Of({ env }: Cluster): S3Client {
  const credentials = { accessKeyId: env.AWS_ACCESS_KEY_ID ?? '', secretAccessKey: env.AWS_SECRET_ACCESS_KEY ?? '' };
  return new S3Client({
    endpoint: env.QA_AGENT_S3_ENDPOINT,
    region: env.AWS_REGION,
    forcePathStyle: true,
    credentials,
  });
}

/** A history holds its payloads as bytes, which JSON would hide. */
function textIn(value: unknown): string {
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return typeof value === 'object' && value ? Object.values(value).map(textIn).join(' ') : String(value);
}

/** All that the cluster has kept or sent, as text, by where it is. */
export async function everythingStored({ cluster, world }: Shop): Promise<Record<string, string>> {
  const { temporal, nats, data } = cluster;
  const stored = { histories: '', tables: '', objects: '', messages: '', logs: '' };
  for await (const { workflowId, runId } of temporal.workflow.list())
    stored.histories += textIn(await temporal.workflow.getHandle(workflowId, runId).fetchHistory());

  for (const { tablename } of await cluster.sql<{ tablename: string }>(
    "select tablename from pg_tables where schemaname = 'public'",
  ))
    stored.tables += JSON.stringify(await cluster.sql(`select * from ${tablename}`));

  const [s3, Bucket] = [s3Of(cluster), 'qa-agent'];
  for (const { Key } of (await s3.send(new ListObjectsV2Command({ Bucket }))).Contents ?? [])
    stored.objects += await (await s3.send(new GetObjectCommand({ Bucket, Key }))).Body?.transformToString();

  const { streams } = await nats.jetstreamManager();
  for await (const { config, state } of streams.list()) {
    for (let seq = 1; seq <= state.last_seq; seq++)
      stored.messages += (await streams.getMessage(config.name, { seq })).string();
  }
  for (const name of readdirSync(join(data, 'logs'))) stored.logs += readFileSync(join(data, 'logs', name), 'utf8');
  return {
    ...stored,
    spans: world.traces.join(),
    metrics: world.metrics.join(),
    issues: JSON.stringify([world.issues, world.comments]),
  };
}
