import { BundleUploadSchema, RunAuditSchema, RunResultSchema } from '@qa-agent/proto';
import * as z from 'zod';
import { json, limit, message, type RouteTable, raw, uploadBytes } from './route.ts';

const number = z.number().int();
export const build = z.string().max(200).optional();
export const idempotent = z.object({
  'idempotency-key': z.string().max(200).optional().describe('Requests with the same key start one run.'),
});

export const runView = z
  .object({
    id: z.string(),
    project: z.string(),
    suite: z.string(),
    trigger: z.string(),
    build: z.string(),
    state: z.enum(['queued', 'running', 'ended']),
    verdict: z.enum(['passed', 'failed', 'inconclusive']).nullable(),
    reason: z.string(),
    counts: z.object({ passed: number, failed: number, inconclusive: number, unfinished: number }),
    blocked: number.describe('How many of the inconclusive tests an incident blocked.'),
    muted: z.array(z.string()).describe('The tests that were left out.'),
    gate: z.string(),
    rerunOf: z.string(),
    createdAt: z.iso.datetime(),
    endedAt: z.iso.datetime().nullable(),
    url: z.string(),
    reportUrl: z.string(),
  })
  .meta({ id: 'Run' });
export type RunView = z.output<typeof runView>;
export const startedRun = json('The run.', runView, 202);
const file = raw('The file.');

export const runRoutes = {
  'POST runs': {
    summary: 'Run the tests in the request',
    needs: 'runner',
    headers: idempotent,
    body: z.strictObject({
      upload: message(BundleUploadSchema),
      build,
      concurrency: number.min(1).max(200).optional(),
      frozen: z.boolean().optional(),
      trial: z.boolean().optional().describe('Unsaved steps are being tried, so their verdicts are in no figure.'),
      accept: z
        .boolean()
        .optional()
        .describe("Record what the app now does as each test's contract. Not with `frozen`."),
    }),
    bodyBytes: uploadBytes,
    answer: startedRun,
  },
  'GET runs': {
    summary: 'List runs, newest first',
    needs: 'viewer',
    query: z.object({ before: z.string().optional().describe("A run's id."), limit }),
    answer: json('The runs.', z.object({ runs: z.array(runView) })),
  },
  'GET runs/{run}': { summary: "Get a run's state and verdict", needs: 'viewer', answer: json('The run.', runView) },
  'GET runs/{run}/result': {
    summary: "Get every test's steps and verdict",
    needs: 'viewer',
    answer: json('The result so far.', message(RunResultSchema)),
  },
  'POST runs/{run}/cancel': { summary: 'Stop a run, after teardown', needs: 'runner', answer: startedRun },
  'POST runs/{run}/rerun': {
    summary: 'Run again the tests that did not pass',
    needs: 'runner',
    headers: idempotent,
    answer: json('The new run.', runView, 202),
  },
  'POST runs/{run}/accept': {
    summary: "Run one of a run's tests again, and record what the app now does as its contract",
    needs: 'author',
    headers: idempotent,
    body: z.strictObject({ position: number.min(0).describe("The test's place in the run, from 0.") }),
    answer: json('The new run.', runView, 202),
  },
  'GET runs/{run}/events': {
    summary: "Follow a run's progress",
    needs: 'viewer',
    headers: z.object({ 'last-event-id': z.coerce.number<string>().int().min(0).max(1e9).default(0) }),
    answer: raw('Server-sent events: `progress` with a qaagent.v1.RunEvent, and lastly `ended` with the run.'),
  },
  'GET runs/{run}/audit': {
    summary: "Get a finished run's accessibility, i18n and performance findings",
    needs: 'viewer',
    answer: json('The findings, and what could not be checked.', message(RunAuditSchema)),
  },
  'GET runs/{run}/report.html': {
    summary: "Get a run's report",
    needs: 'viewer',
    query: z.object({
      test: z.coerce.number<number>().int().min(0).optional().describe('Only the test at this position.'),
    }),
    answer: file,
  },
  'GET runs/{run}/artifacts/{key}': { needs: 'viewer', answer: file },
  'GET runs/{run}/elements/{file}': { needs: 'viewer', answer: file },
  'GET artifacts/{key}': { summary: 'Get an artifact', needs: 'viewer', answer: file },
} satisfies RouteTable;
