// The operator's file of tokens and webhook secrets. Whatever it does not grant is refused.
import { createHash } from 'node:crypto';
import { parse } from 'yaml';
import { z } from 'zod';

/** Each may do all that those before it may. */
export const roles = ['viewer', 'runner', 'admin'] as const;
export type Role = (typeof roles)[number];

export const nameFormat = z.string().regex(/^[a-z\d][a-z\d-]{0,62}$/, 'must be lower-case letters, digits and hyphens');
const webUrl = z.url({ protocol: /^https?$/ });
const standardSecret = z
  .string()
  .regex(/^whsec_[A-Za-z\d+/]{32,}={0,2}$/, 'must be whsec_ and at least 24 bytes in base64');

const grantFormat = z.strictObject({
  name: z.string().min(1),
  sha256: z.string().regex(/^[a-f\d]{64}$/, "must be the token's SHA-256 in hexadecimal"),
  role: z.enum(roles),
  /** With none, the token is for every project and for the pool. */
  projects: z.array(nameFormat).optional(),
});

const projectFormat = z.strictObject({
  github: z
    .strictObject({
      secret: z.string().min(16),
      token: z.string().optional(),
      api: webUrl.default('https://api.github.com'),
    })
    .optional(),
  standard: z.strictObject({ secret: standardSecret }).optional(),
  callback: z.strictObject({ url: webUrl, secret: standardSecret }).optional(),
});

const accessFormat = z.strictObject({
  version: z.literal('1'),
  tokens: z.array(grantFormat).default([]),
  projects: z.record(nameFormat, projectFormat).default({}),
});

export type Grant = z.output<typeof grantFormat>;
export type ProjectAccess = z.output<typeof projectFormat>;

export interface Access {
  grantOf(token: string): Grant | undefined;
  project(name: string): ProjectAccess;
}

export function readAccess(text: string): Access {
  // A pretty error would quote the line, secret and all.
  const parsed = accessFormat.safeParse(parse(text, { schema: 'failsafe', prettyErrors: false }));
  if (!parsed.success) throw new Error(`the access file cannot be used:\n${z.prettifyError(parsed.error)}`);
  const grants = new Map(parsed.data.tokens.map((grant) => [grant.sha256, grant]));
  const projects = new Map(Object.entries(parsed.data.projects));
  return {
    grantOf: (token) => (token ? grants.get(createHash('sha256').update(token).digest('hex')) : undefined),
    project: (name) => projects.get(name) ?? {},
  };
}
