import { BundleUploadSchema, SuiteSettingsSchema } from '@qa-agent/proto';
import * as z from 'zod';
import { argoFormat } from './gates.ts';
import { empty, json, message, type RouteTable, uploadBytes } from './route.ts';
import { build, idempotent, runView, startedRun } from './runs.ts';

const deployment = {
  answer: json('The one run for this deployment, new or not.', runView, 202),
  otherwise: json('The event starts nothing.', z.object({ ignored: z.string() })),
};

export const suiteRoutes = {
  'GET suites': {
    summary: 'List suites',
    needs: 'viewer',
    answer: json('Their settings, by name.', z.object({ suites: z.record(z.string(), message(SuiteSettingsSchema)) })),
  },
  'PUT suites/{suite}': {
    summary: 'Store a suite, and set its schedule',
    needs: 'admin',
    body: z.strictObject({
      upload: message(BundleUploadSchema)
        .optional()
        .describe('Leave it out to select stored tests, or to change only the settings.'),
      settings: message(SuiteSettingsSchema),
    }),
    bodyBytes: uploadBytes,
    answer: empty('Stored.'),
  },
  'DELETE suites/{suite}': { summary: 'Remove a suite and its schedule', needs: 'admin', answer: empty('Removed.') },
  'POST suites/{suite}/runs': {
    summary: 'Run a suite now',
    needs: 'runner',
    headers: idempotent,
    query: z.object({ build }),
    answer: startedRun,
  },
  'POST suites/{suite}/webhooks/github': {
    summary: "Take GitHub's deployment_status",
    needs: 'nothing',
    ...deployment,
  },
  'POST suites/{suite}/webhooks/standard': {
    summary: 'Take a Standard Webhook with { data: { environment, build, url } }',
    needs: 'nothing',
    ...deployment,
  },
  'POST suites/{suite}/webhooks/argocd': {
    summary: "Take Argo CD's notification",
    needs: 'runner',
    body: argoFormat,
    ...deployment,
  },
} satisfies RouteTable;
