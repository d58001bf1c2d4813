// What a cluster keeps, and for how long.
import { GetBucketLifecycleConfigurationCommand } from '@aws-sdk/client-s3';
import { connectDatabase, removeWhatIsOld } from '@qa-agent/platform/database';
import { emptiedOtherwise, expiring } from '@qa-agent/platform/database/testing';
import type { Cluster } from './cluster.ts';
import { s3Of } from './everything-stored.ts';

interface Limits {
  artifactDays: number;
  historyDays: number;
  streams: Record<string, { days: number; bytes: number }>;
}

const daySeconds = 86_400;

/** Does the gateway's housekeeping as it would be done in so many days. No test may be running. */
export async function moveClockOn({ env }: Pick<Cluster, 'env'>, days: number): Promise<void> {
  const database = connectDatabase(env.QA_AGENT_DATABASE_URL ?? '');
  const then = new Date(Date.now() + days * daySeconds * 1000);
  await removeWhatIsOld(database, Number(env.QA_AGENT_RETENTION_DAYS ?? 30), then).finally(() => database.close());
}

/** The rows of each table that is not kept, and of any `others`. */
export async function storedSizes(
  { sql }: Pick<Cluster, 'sql'>,
  others: string[] = [],
): Promise<Record<string, number>> {
  const tables = new Set([...expiring.map(({ table }) => table), ...Object.keys(emptiedOtherwise), ...others]);
  const counts = [...tables].map((table) => `(select count(*)::integer from ${table}) as ${table}`);
  return (await sql<Record<string, number>>(`select ${counts.join(', ')}`))[0] ?? {};
}

/** S3, Temporal and NATS go by their own clocks. */
export async function limitsOf(cluster: Cluster): Promise<Limits> {
  const { Rules } = await s3Of(cluster).send(new GetBucketLifecycleConfigurationCommand({ Bucket: 'qa-agent' }));
  const { config } = await cluster.temporal.workflowService.describeNamespace({ namespace: 'default' });
  const streams: Limits['streams'] = {};
  for await (const { config } of (await cluster.nats.jetstreamManager()).streams.list())
    streams[config.name] = { days: config.max_age / 1e9 / daySeconds, bytes: config.max_bytes };
  return {
    artifactDays: Rules?.[0]?.Expiration?.Days ?? 0,
    historyDays: Number(config?.workflowExecutionRetentionTtl?.seconds ?? 0) / daySeconds,
    streams,
  };
}
