// Mutes, reruns and flaky tests.
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { Controls, findFlakyTests, StoredTests } from '@qa-agent/platform/database';
import { answers, callerOf, inProject, jsonBody, needs, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { rerun } from '../run-controls.ts';
import { runView } from '../start-run.ts';
import { givenReason, givenTime } from './holds.ts';
import { findRun, idempotencyKey, idempotent, inRun, runPath } from './runs.ts';

const mutesPath = '/v1/projects/{project}/mutes';
const test = z.string().min(1).max(1000).describe('Its name.');
const longestMuteMs = 366 * 86_400_000;

/** A misspelt name would mute nothing, and no one would know. */
async function hasTest({ database, suites }: Parts, project: string, wanted: string): Promise<boolean> {
  if ((await new StoredTests(database, project).list()).some(({ name }) => name === wanted)) return true;
  for (const suite of (await suites.settings(project)).keys())
    if ((await suites.upload(project, suite))?.bundle?.tests.some(({ name }) => name === wanted)) return true;
  return false;
}

function addMuteRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, database } = parts;
  const mute = z.strictObject({ test, until: givenTime, reason: givenReason });
  app.openapi(
    {
      method: 'get',
      path: mutesPath,
      summary: 'List muted tests',
      ...needs(access, 'viewer'),
      request: { params: inProject },
      responses: answers('The mutes.', z.object({ mutes: z.array(mute.extend({ by: z.string() })) })),
    },
    async (context) =>
      context.json({ mutes: await new Controls(database, context.req.valid('param').project).mutes() }),
  );

  app.openapi(
    {
      method: 'put',
      path: mutesPath,
      summary: 'Leave a test out of suites and gates, until a date',
      ...needs(access, 'author'),
      request: { params: inProject, body: jsonBody(mute) },
      responses: answers('Muted.', undefined, 204),
    },
    async (context) => {
      const [{ project }, fields] = [context.req.valid('param'), context.req.valid('json')];
      const until = new Date(fields.until);
      const leftMs = until.getTime() - Date.now();
      if (leftMs <= 0 || leftMs > longestMuteMs) refuse(400, 'a mute must end in the future, and within a year');
      if (!(await hasTest(parts, project, fields.test))) refuse(404, `no test is named "${fields.test}"`);
      await new Controls(database, project).mute({ ...fields, until, by: callerOf(context).name });
      noteActivity(context, 'muted the test', `${fields.test} until ${until.toISOString()}`);
      return context.body(null, 204);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path: mutesPath,
      summary: 'End a mute',
      ...needs(access, 'author'),
      request: { params: inProject, query: z.object({ test }) },
      responses: answers('Ended.', undefined, 204),
    },
    async (context) => {
      const { test } = context.req.valid('query');
      noteActivity(context, 'unmuted the test', test);
      const wasMuted = await new Controls(database, context.req.valid('param').project).unmute(test);
      return wasMuted ? context.body(null, 204) : refuse(404, `no test named "${test}" is muted`);
    },
  );
}

export function addTroubledTestRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, database, runs } = parts;
  addMuteRoutes(app, parts);

  app.openapi(
    {
      method: 'post',
      path: `${runPath}/rerun`,
      summary: 'Run again the tests that did not pass',
      ...needs(access, 'runner'),
      request: { params: inRun, headers: idempotent },
      responses: answers('The new run.', runView, 202),
    },
    async (context) => {
      const run = await findRun(parts, context.req.valid('param'));
      if (run.state !== 'ended') refuse(409, 'the run has not ended');
      const occasion = [idempotencyKey(context.req.valid('header'))];
      const started = await rerun(parts, run, { positions: await runs.notPassed(run.id), occasion });
      return context.json(started ?? refuse(409, 'the run has no test that did not pass'), 202);
    },
  );

  const [text, number] = [z.string(), z.number().int()];
  const flaky = z.object({
    name: text,
    target: text,
    variant: text,
    owner: text,
    runs: number,
    failures: number,
    flips: number,
    lastFailedRun: text,
  });
  app.openapi(
    {
      method: 'get',
      path: '/v1/projects/{project}/flaky',
      summary: 'Find tests whose result changes while the build does not',
      ...needs(access, 'viewer'),
      request: { params: inProject, query: z.object({ days: z.coerce.number().int().min(1).max(365).default(14) }) },
      responses: answers('The worst first.', z.object({ tests: z.array(flaky) })),
    },
    async (context) =>
      context.json({
        tests: await findFlakyTests(database, context.req.valid('param').project, context.req.valid('query').days),
      }),
  );
}
