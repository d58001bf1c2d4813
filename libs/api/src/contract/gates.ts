import * as z from 'zod';
import { empty, json, limit, nameFormat, type RouteTable, time } from './route.ts';

export const originPattern = /^https?:\/\/(\*\.)?[^/?#*@\s]+$/;
const stance = z.enum(['block', 'allow']);
const names = z.array(z.string().min(1).max(200)).max(50).default([]);
const text = z.string().max(200);
export const buildFormat = z.string().regex(/^\w[!-~]{0,199}$/, 'must be a commit or a version, with no spaces');

const gateFormat = z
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
        visual: stance.default('allow'),
      })
      .prefault({}),
    deadlineSeconds: z.number().int().min(1).max(86_400).default(1800),
  })
  .refine(({ buildUrl, buildField }) => buildUrl || !buildField, 'a buildField needs a buildUrl')
  .meta({ id: 'Gate' });
export type Gate = z.output<typeof gateFormat>;
export type Policy = Gate['policy'];

const checkView = z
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
  .meta({ id: 'Check' });
export type CheckView = z.output<typeof checkView>;

export const deployedFormat = z.object({
  environment: text.default(''),
  build: text.default(''),
  url: z.string().max(2000).default(''),
});
export const argoFormat = deployedFormat.extend({
  id: text.min(1).describe('Such as the app, its revision and when its sync began.'),
});
const deploy = deployedFormat.extend({
  build: buildFormat,
  id: argoFormat.shape.id.optional().describe('Requests with the same id make the same checks.'),
  repository: z.string().max(200).optional(),
});

const checksView = z.object({ checks: z.array(checkView) });
const newChecks = json('One check for each gate that matches, new or not.', checksView, 202);
const theCheck = json('The check.', checkView);

export const gateRoutes = {
  'GET gates': {
    summary: 'List gates',
    needs: 'viewer',
    answer: json('Their rules, by name.', z.object({ gates: z.record(z.string(), gateFormat) })),
  },
  'PUT gates/{gate}': {
    summary: 'Store a gate',
    needs: 'admin',
    body: gateFormat,
    answer: json('The gate, with its defaults.', gateFormat),
  },
  'DELETE gates/{gate}': { summary: 'Remove a gate', needs: 'admin', answer: empty('Removed. Its checks stay.') },
  'POST deploys': {
    summary: 'Have the gates check a deploy',
    needs: 'runner',
    body: deploy.strict(),
    answer: newChecks,
  },
  'POST deploys/webhooks/argocd': {
    summary: "Have the gates check Argo CD's deploy",
    needs: 'runner',
    body: argoFormat,
    answer: newChecks,
  },
  'POST deploys/webhooks/github': {
    summary: 'Have the gates check the deploy in a signed webhook (github)',
    needs: 'nothing',
    answer: newChecks,
  },
  'POST deploys/webhooks/standard': {
    summary: 'Have the gates check the deploy in a signed webhook (standard)',
    needs: 'nothing',
    answer: newChecks,
  },
  'POST builds/promote': {
    summary: "Share what a build's preview has learned",
    needs: 'runner',
    body: z.strictObject({ build: buildFormat }),
    answer: json('How many memories were shared.', z.object({ memories: z.number() })),
  },
  'GET checks': {
    summary: 'List checks of deploys, newest first',
    needs: 'viewer',
    query: z.object({
      gate: nameFormat.optional(),
      run: z
        .string()
        .regex(/^[\w.:-]{1,300}$/)
        .optional(),
      limit,
    }),
    answer: json('The checks.', checksView),
  },
  'GET checks/{id}': { summary: 'Get a check', needs: 'viewer', answer: theCheck },
  'POST checks/{id}/override': {
    summary: 'Let a deploy through, whatever its tests say',
    needs: 'admin',
    body: z.strictObject({ reason: z.string().trim().min(1).max(500) }),
    answer: theCheck,
  },
} satisfies RouteTable;
