import {
  CreateBucketCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  PutBucketLifecycleConfigurationCommand,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Unavailable } from '@qa-agent/proto/rpc';
import { type ArtifactStore, artifactKey, type ProjectArtifacts } from '@qa-agent/storage/artifacts';
import type { ArtifactOwners } from '../database/index.ts';

export interface S3Settings {
  bucket: string;
  /** For a server other than Amazon's. */
  endpoint?: string;
  /** Says who may read what lies outside the projects' folders. Without it, any project may. */
  owners?: Pick<ArtifactOwners, 'owns' | 'addNamedIn'>;
}

export interface S3Artifacts extends ProjectArtifacts {
  /** Makes the bucket if there is none, and has it drop each artifact some days after it was last stored. */
  prepare(retentionDays: number): Promise<void>;
  /** These, each as PROJECT/KEY, outlive the retention. One that is no longer among them starts it afresh. */
  keepOnly(names: Set<string>): Promise<void>;
  /** For what is too large for a workflow's history. No project can read it. */
  payloads: ArtifactStore;
  /** Rejects unless the bucket answers. */
  ping(): Promise<unknown>;
}

const prefix = 'artifacts/v1/';
const payloadPrefix = `${prefix}_payloads/`;
const keptPrefix = 'kept/v1/';
const pingMs = 2000;
// Tests see many of the same screens. This is short beside a retention of days, and bounds the memory too.
const rememberedMs = 5 * 60_000;

/** Keys come from uploads too, so none may lead out of its project's folder. */
function pathOf(project: string, key: string, under = prefix): string {
  if (!/^[a-z\d][a-z\d-]*$/.test(project)) throw new Error('an artifact belongs to a project, and none was named');
  if (!/^[a-f\d]{32}\.\w*$/.test(key))
    throw Object.assign(new Error('there is no such artifact'), { name: 'NoSuchKey' });
  return `${under}${project}/${key}`;
}

function explain(error: unknown): never {
  const httpStatus = error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
  const isRefusal = httpStatus !== undefined && httpStatus < 500 && httpStatus !== 429;
  throw isRefusal ? error : new Unavailable('S3 cannot be reached', error);
}

function ifMissing(error: Error): undefined {
  if (error.name !== 'NoSuchKey') throw error;
}

/** Credentials come from the AWS SDK's usual places. */
export function createS3Artifacts({ bucket: Bucket, endpoint, owners }: S3Settings): S3Artifacts {
  const client = new S3Client({
    endpoint,
    forcePathStyle: endpoint !== undefined,
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    cacheMiddleware: true,
    requestHandler: { connectionTimeout: 5000, socketTimeout: 30_000 },
  });
  const justStored = new Set<string>();
  setInterval(() => justStored.clear(), rememberedMs).unref();

  async function read(Key: string): Promise<Buffer> {
    const { Body } = await client.send(new GetObjectCommand({ Bucket, Key })).catch(explain);
    return Buffer.from((await Body?.transformToByteArray().catch(explain)) ?? []);
  }

  async function write(Key: string, Body: Uint8Array | string): Promise<void> {
    await client.send(new PutObjectCommand({ Bucket, Key, Body })).catch(explain);
  }

  /** Stored again even if it is there already, which starts its retention afresh. */
  const putAt =
    (path: (key: string) => string): ArtifactStore['put'] =>
    async (content, extension) => {
      const key = artifactKey(content, extension);
      if (justStored.has(path(key))) return key;
      await write(path(key), content);
      justStored.add(path(key));
      return key;
    };

  const of = (project: string): ArtifactStore => ({
    put: putAt((key) => pathOf(project, key)),
    get: async (key: string): Promise<Buffer> =>
      read(pathOf(project, key)).catch(async (missing: Error) => {
        if (missing.name !== 'NoSuchKey') throw missing;
        const kept = await read(pathOf(project, key, keptPrefix)).catch(ifMissing);
        if (kept) return kept;
        const content = await read(prefix + key);
        if (owners && !(await owners.owns(project, key))) throw missing;
        if (key.endsWith('.json')) await owners?.addNamedIn(project, content.toString());
        return content;
      }),
  });

  async function listKept(): Promise<Set<string>> {
    const names = new Set<string>();
    for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix: keptPrefix }))
      for (const { Key = '' } of Contents) names.add(Key.slice(keptPrefix.length));
    return names;
  }

  return {
    of,
    payloads: { put: putAt((key) => payloadPrefix + key), get: (key) => read(payloadPrefix + key) },

    async keepOnly(names: Set<string>): Promise<void> {
      const kept = await listKept();
      for (const name of [...names].filter((one) => !kept.has(one))) {
        const [project = '', key = ''] = name.split('/');
        const content = await of(project).get(key).catch(ifMissing);
        if (content) await write(pathOf(project, key, keptPrefix), content);
      }
      for (const name of [...kept].filter((one) => !names.has(one))) {
        const content = await read(keptPrefix + name).catch(ifMissing);
        if (content) await write(prefix + name, content);
        await client.send(new DeleteObjectCommand({ Bucket, Key: keptPrefix + name })).catch(explain);
      }
    },

    ping: () =>
      client.send(new HeadBucketCommand({ Bucket }), { abortSignal: AbortSignal.timeout(pingMs) }).catch((error) => {
        throw new Unavailable('S3 cannot be reached', error);
      }),

    async prepare(retentionDays: number): Promise<void> {
      await client
        .send(new HeadBucketCommand({ Bucket }))
        .catch((error) =>
          error?.name === 'NotFound' ? client.send(new CreateBucketCommand({ Bucket })) : explain(error),
        );
      const Rules = [
        { ID: 'qa-agent', Status: 'Enabled' as const, Filter: { Prefix: prefix }, Expiration: { Days: retentionDays } },
      ];
      await client.send(new PutBucketLifecycleConfigurationCommand({ Bucket, LifecycleConfiguration: { Rules } }));
    },
  };
}
