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
import { type ArtifactStore, artifactKey } from '@qa-agent/storage/artifacts';

export interface S3Settings {
  bucket: string;
  /** For a server other than Amazon's. */
  endpoint?: string;
}

export interface S3Artifacts extends ArtifactStore {
  /** Makes the bucket if there is none, and has it drop each artifact some days after it was last stored. */
  prepare(retentionDays: number): Promise<void>;
}

const prefix = 'artifacts/v1/';
// Tests see many of the same screens. This is short beside a retention of days, and bounds the memory too.
const rememberedMs = 5 * 60_000;

function explain(error: unknown): never {
  const httpStatus = error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
  const isRefusal = httpStatus !== undefined && httpStatus < 500 && httpStatus !== 429;
  throw isRefusal ? error : new Unavailable('S3 cannot be reached', error);
}

/** Credentials come from the AWS SDK's usual places. */
export function createS3Artifacts({ bucket: Bucket, endpoint }: S3Settings): S3Artifacts {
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
  return {
    // Stored again even if it is there already, which starts its retention afresh.
    async put(content: Uint8Array | string, extension: string): Promise<string> {
      const key = artifactKey(content, extension);
      if (justStored.has(key)) return key;
      await client.send(new PutObjectCommand({ Bucket, Key: prefix + key, Body: content })).catch(explain);
      justStored.add(key);
      return key;
    },

    async get(key: string): Promise<Buffer> {
      const { Body } = await client.send(new GetObjectCommand({ Bucket, Key: prefix + key })).catch(explain);
      return Buffer.from((await Body?.transformToByteArray().catch(explain)) ?? []);
    },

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
