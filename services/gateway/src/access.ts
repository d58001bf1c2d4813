// The operator's file of tokens, sign-in rules and webhook secrets. Whatever it does not grant is refused.

import { type Right, roles } from '@qa-agent/api';
import { nameFormat } from '@qa-agent/api/contract';
import { sha256 } from '@qa-agent/text/digest';
import { parse } from 'yaml';
import * as z from 'zod';

const webUrl = z.url({ protocol: /^https?$/ });
const standardSecret = z
  .string()
  .regex(/^whsec_[A-Za-z\d+/]{32,}={0,2}$/, 'must be whsec_ and at least 24 bytes in base64');

const rightFormat = z.strictObject({
  role: z.enum(roles),
  projects: z.array(nameFormat).optional(),
});

const grantFormat = rightFormat.extend({
  name: z.string().min(1),
  sha256: z.string().regex(/^[a-f\d]{64}$/, "must be the token's SHA-256 in hexadecimal"),
});

const lowerCase = z.string().min(1).toLowerCase().optional();
const ruleFormat = rightFormat
  .extend({ email: lowerCase, domain: lowerCase, group: z.string().min(1).optional() })
  .refine(({ email, domain, group }) => [email, domain, group].filter(Boolean).length === 1, {
    error: 'must have exactly one of email, domain and group',
  });

const oidcFormat = z.strictObject({
  issuer: webUrl.refine((url) => /^(https:|http:\/\/(127\.0\.0\.1|localhost)(:\d+)?(\/|$))/.test(url), {
    error: 'must be https, unless it is on this machine',
  }),
  clientId: z.string().min(1),
  clientSecret: z.string().min(1),
  scope: z.string().default('openid email profile'),
  groupsClaim: z.string().default('groups'),
  people: z.array(ruleFormat),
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
  oidc: oidcFormat.optional(),
  projects: z.record(nameFormat, projectFormat).default({}),
});

export type Grant = z.output<typeof grantFormat>;
export type ProjectAccess = z.output<typeof projectFormat>;
export type OidcSettings = z.output<typeof oidcFormat>;

/** Someone as their identity provider describes them. `email` is empty unless the provider has verified it. */
export interface Person {
  name: string;
  email: string;
  groups: string[];
}

export interface Access {
  oidc?: OidcSettings;
  grantOf(token: string): Grant | undefined;
  grantOfHash(hash: string): Grant | undefined;
  rightsOf(person: Person): Right[];
  project(name: string): ProjectAccess;
}

export function readAccess(text: string): Access {
  // A pretty error would quote the line, secret and all.
  const parsed = accessFormat.safeParse(parse(text, { schema: 'failsafe', prettyErrors: false }));
  if (!parsed.success) throw new Error(`the access file cannot be used:\n${z.prettifyError(parsed.error)}`);
  const grants = new Map(parsed.data.tokens.map((grant) => [grant.sha256, grant]));
  const projects = new Map(Object.entries(parsed.data.projects));
  const { oidc } = parsed.data;
  return {
    oidc,
    grantOf: (token) => (token ? grants.get(sha256(token)) : undefined),
    grantOfHash: (hash) => grants.get(hash),
    rightsOf: ({ email, groups }) =>
      (oidc?.people ?? []).filter((rule) => {
        if (rule.group) return groups.includes(rule.group);
        return rule.email ? rule.email === email : email.endsWith(`@${rule.domain}`);
      }),
    project: (name) => projects.get(name) ?? {},
  };
}
