import { z } from '@hono/zod-openapi';
import { nameFormat } from '../access.ts';
import { originPattern } from '../preview-origins.ts';

const stance = z.enum(['block', 'allow']);
const names = z.array(z.string().min(1).max(200)).max(50).default([]);
const time = z.iso.datetime();

export const buildFormat = z.string().regex(/^\w[!-~]{0,199}$/, 'must be a commit or a version, with no spaces');

export const gateFormat = z
  .strictObject({
    suites: z
      .array(nameFormat)
      .min(1)
      .max(20)
      .refine((suites) => new Set(suites).size === suites.length, 'names a suite twice'),
    environments: names.describe('None means all.'),
    repositories: names.describe('As owner/name. None means all.'),
    target: z.string().max(200).default('').describe("A pushed target, in place of each test's own."),
    previewOrigins: z
      .array(z.string().max(200).regex(originPattern, 'must be such as https://*.preview.example.com'))
      .max(50)
      .default([])
      .describe("With any, the tests move to the deploy's URL, which must be on one of them."),
    appFile: z
      .string()
      .max(2000)
      .refine((file) => !file || file.includes('${build}'), 'must hold ${build}')
      .default('')
      .describe('For phones: where to install the build from.'),
    buildUrl: z.string().max(2000).default('').describe('Where the app says which build it is.'),
    buildField: z.string().max(200).default('').describe('A dotted path into the JSON there.'),
    policy: z
      .strictObject({
        inconclusive: stance.default('block'),
        healed: stance.default('allow'),
        flaky: stance.default('block'),
        knownBug: stance.default('block'),
        deadline: stance.default('block'),
      })
      .prefault({}),
    deadlineSeconds: z.number().int().min(1).max(86_400).default(1800),
  })
  .refine(({ buildUrl, buildField }) => buildUrl || !buildField, 'a buildField needs a buildUrl')
  .openapi('Gate');
export type Gate = z.output<typeof gateFormat>;
export type Policy = Gate['policy'];

export const checkView = z
  .object({
    id: z.string(),
    gate: z.string(),
    build: z.string(),
    environment: z.string(),
    url: z.string(),
    state: z.enum(['pending', 'passed', 'blocked', 'superseded', 'overridden']),
    reasons: z.array(z.string()).describe('What blocks it.'),
    allowed: z.array(z.string()).describe('What the policy let by.'),
    buildChecked: z.boolean(),
    runs: z.array(z.string()),
    createdAt: time,
    deadlineAt: time,
    decidedAt: time.nullable(),
    override: z.object({ by: z.string(), reason: z.string(), at: time }).nullable(),
  })
  .openapi('Check');
export type CheckView = z.infer<typeof checkView>;
