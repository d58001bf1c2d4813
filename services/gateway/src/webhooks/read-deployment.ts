// Turns each sender's webhook into the same few facts, after checking its signature over the very bytes that came.

import { createHmac, timingSafeEqual } from 'node:crypto';
import { z } from '@hono/zod-openapi';
import { deployedFormat } from '@qa-agent/api/contract';
import type { Deployed } from '@qa-agent/platform/database';
import type { Context } from 'hono';
import { Webhook } from 'standardwebhooks';
import type { ProjectAccess } from '../access.ts';
import { refuse } from '../http.ts';

const forged = 'the signature is missing, wrong or too old';
// GitHub signs no time of sending. Within this age, a replay finds the run that it started.
const oldestMs = 24 * 3_600_000;
const text = z.string().max(200);
const url = z.string().max(2000);

const githubFormat = z.object({
  repository: z.object({ full_name: z.string().regex(/^[\w-]+\/(?!\.+$)[\w.-]+$/) }),
  deployment: z.object({ id: z.number(), sha: z.string().regex(/^[a-f\d]{40,64}$/) }),
  deployment_status: z.object({
    state: text,
    environment: text.default(''),
    environment_url: url.nullish(),
    created_at: z.iso.datetime({ offset: true }),
  }),
});

function read<Format extends z.ZodType>(format: Format, body: Buffer): z.output<Format> {
  try {
    return format.parse(JSON.parse(body.toString()));
  } catch (error) {
    refuse(400, error instanceof z.ZodError ? z.prettifyError(error) : 'the body must be JSON');
  }
}

function isSignedByGithub(body: Buffer, signature: string, secret: string): boolean {
  const [given, expected] = [
    Buffer.from(signature),
    Buffer.from(`sha256=${createHmac('sha256', secret).update(body).digest('hex')}`),
  ];
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** Answers with nothing for an event that is not a deployment's success. */
function readGithub(body: Buffer, headers: Record<string, string>, secret: string | undefined): Deployed | undefined {
  if (!secret || !isSignedByGithub(body, headers['x-hub-signature-256'] ?? '', secret)) refuse(401, forged);
  if (headers['x-github-event'] !== 'deployment_status') return undefined;
  const { repository, deployment, deployment_status: status } = read(githubFormat, body);
  if (status.state !== 'success') return undefined;
  if (Date.now() - Date.parse(status.created_at) > oldestMs) refuse(401, forged);
  // From the body, because the delivery's own id is not signed.
  const id = `${repository.full_name}/${deployment.id}`;
  return {
    id,
    environment: status.environment,
    build: deployment.sha,
    url: status.environment_url ?? '',
    repository: repository.full_name,
    at: status.created_at,
  };
}

function readStandard(body: Buffer, headers: Record<string, string>, secret: string | undefined): Deployed {
  try {
    new Webhook(secret ?? refuse(401, forged)).verify(body, headers, { jsonParse: false });
  } catch {
    refuse(401, forged);
  }
  return { ...read(z.object({ data: deployedFormat.prefault({}) }), body).data, id: headers['webhook-id'] ?? '' };
}

export async function readSigned(
  { req }: Context,
  source: 'github' | 'standard',
  access: ProjectAccess,
): Promise<Deployed | undefined> {
  const body = Buffer.from(await req.arrayBuffer());
  return (source === 'github' ? readGithub : readStandard)(body, req.header(), access[source]?.secret);
}
