import {
  CreateBucketCommand,
  GetObjectCommand,
  HeadBucketCommand,
  PutBucketLifecycleConfigurationCommand,
  PutObjectCommand,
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
}

const prefix = 'artifacts/v1/';
// Tests see many of the same screens. This is short beside a retention of days, and bounds the memory too.
const rememberedMs = 5 * 60_000;

/** Keys come from uploads too, so none may lead out of its project's folder. */
function pathOf(project: string, key: string): string {
  if (!/^[a-z\d][a-z\d-]*$/.test(project)) throw new Error('an artifact belongs to a project, and none was named');
  if (!/^[a-f\d]{32}\.\w*$/.test(key))
    throw Object.assign(new Error('there is no such artifact'), { name: 'NoSuchKey' });
  return `${prefix}${project}/${key}`;
}

function explain(error: unknown): never {
  const httpStatus = error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
  const isRefusal = httpStatus !== undefined && httpStatus < 500 && httpStatus !== 429;
  throw isRefusal ? error : new Unavailable('S3 cannot be reached', error);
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

  return {
    of: (project: string): ArtifactStore => ({
      // Stored again even if it is there already, which starts its retention afresh.
      async put(content: Uint8Array | string, extension: string): Promise<string> {
        const key = artifactKey(content, extension);
        const Key = pathOf(project, key);
        if (justStored.has(Key)) return key;
        await client.send(new PutObjectCommand({ Bucket, Key, Body: content })).catch(explain);
        justStored.add(Key);
        return key;
      },

      get: async (key: string): Promise<Buffer> =>
        read(pathOf(project, key)).catch(async (missing: Error) => {
          if (missing.name !== 'NoSuchKey') throw missing;
          const content = await read(prefix + key);
          if (owners && !(await owners.owns(project, key))) throw missing;
          if (key.endsWith('.json')) await owners?.addNamedIn(project, content.toString());
          return content;
        }),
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
