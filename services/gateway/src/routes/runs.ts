import { randomUUID } from 'node:crypto';
import { toJson } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import type { Run } from '@qa-agent/platform/database';
import { BundleUploadSchema, RunResultSchema } from '@qa-agent/proto';
import { streamSSE } from 'hono/streaming';
import { answers, inProject, jsonBody, message, needs, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { readUpload, storeUpload, uploadBytes } from '../read-upload.ts';
import { runView, startRun, viewOf } from '../start-run.ts';

const runsPath = '/v1/projects/{project}/runs';
export const runPath = `${runsPath}/{run}`;
export const inRun = inProject.extend({ run: z.string().max(200) });
export const idempotent = z.object({
  'idempotency-key': z.string().max(200).optional().describe('Requests with the same key start one run.'),
});
export const idempotencyKey = (headers: z.infer<typeof idempotent>): string =>
  headers['idempotency-key'] ?? randomUUID();
const concurrency = z.number().int().min(1).max(200).optional();
export const build = z.string().max(200).optional();

const pollMs = 300;
const pollsBetweenPings = 30;

export async function findRun({ runs }: Parts, { project, run: id }: z.infer<typeof inRun>): Promise<Run> {
  const run = await runs.get(id);
  return run?.request.project === project ? run : refuse(404, 'there is no such run');
}

export function addRunRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, runs, artifacts, orchestrator, publicUrl } = parts;
  const [viewer, request] = [needs(access, 'viewer'), { params: inRun }];

  const body = jsonBody(
    z.strictObject({
      upload: message(BundleUploadSchema),
      build,
      concurrency,
      frozen: z.boolean().optional(),
      accept: z
        .boolean()
        .optional()
        .describe("Record what the app now does as each test's contract. Not with `frozen`."),
    }),
  );
  app.openapi(
    {
      method: 'post',
      path: runsPath,
      summary: 'Run the tests in the request',
      ...needs(access, 'runner', uploadBytes),
      request: { params: inProject, headers: idempotent, body },
      responses: answers('The run.', runView, 202),
    },
    async (context) => {
      const { upload, ...fields } = context.req.valid('json');
      if (fields.accept && fields.frozen) refuse(400, '"accept" changes memory, so it cannot be used with "frozen"');
      const bundleKey = await storeUpload(artifacts, readUpload(upload));
      const occasion = ['api', idempotencyKey(context.req.valid('header'))];
      return context.json(
        await startRun(parts, occasion, { ...fields, ...context.req.valid('param'), bundleKey, trigger: 'api' }),
        202,
      );
    },
  );

  const query = z.object({
    before: z.string().optional().describe("A run's id."),
    limit: z.coerce.number().int().min(1).max(200).default(50),
  });
  app.openapi(
    {
      method: 'get',
      path: runsPath,
      summary: 'List runs, newest first',
      ...viewer,
      request: { params: inProject, query },
      responses: answers('The runs.', z.object({ runs: z.array(runView) })),
    },
    async (context) => {
      const found = await runs.list(context.req.valid('param').project, context.req.valid('query'));
      return context.json({ runs: found.map((run) => viewOf(run, publicUrl)) });
    },
  );

  app.openapi(
    {
      method: 'get',
      path: runPath,
      summary: "Get a run's state and verdict",
      ...viewer,
      request,
      responses: answers('The run.', runView),
    },
    async (context) => context.json(viewOf(await findRun(parts, context.req.valid('param')), publicUrl)),
  );

  app.openapi(
    {
      method: 'get',
      path: `${runPath}/result`,
      summary: "Get every test's steps and verdict",
      ...viewer,
      request,
      responses: answers('The result so far.', message(RunResultSchema)),
    },
    async (context) =>
      context.json(
        toJson(RunResultSchema, await runs.result(await findRun(parts, context.req.valid('param')))) as object,
      ),
  );

  app.openapi(
    {
      method: 'post',
      path: `${runPath}/cancel`,
      summary: 'Stop a run, after teardown',
      ...needs(access, 'runner'),
      request,
      responses: answers('The run.', runView, 202),
    },
    async (context) => {
      const run = await findRun(parts, context.req.valid('param'));
      if (!(await orchestrator.cancel(run.id))) await runs.end(run.id, 'the run was interrupted');
      return context.json(viewOf(run, publicUrl), 202);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: `${runPath}/events`,
      summary: "Follow a run's progress",
      ...viewer,
      request: {
        ...request,
        headers: z.object({ 'last-event-id': z.coerce.number().int().min(0).max(1e9).default(0) }),
      },
      responses: answers('Server-sent events: `progress` with a qaagent.v1.RunEvent, and lastly `ended` with the run.'),
    },
    async (context) => {
      const params = context.req.valid('param');
      let run = await findRun(parts, params);
      let cursor = context.req.valid('header')['last-event-id'];
      return streamSSE(context, async (stream) => {
        // The state is read before the events, so that none comes after `ended`.
        for (let polls = 0; !stream.aborted; polls++, run = await findRun(parts, params)) {
          const events = await runs.eventsAfter(run.id, cursor);
          for (const { sequence, event } of events)
            await stream.writeSSE({ event: 'progress', id: String(sequence), data: JSON.stringify(event) });
          cursor = events.at(-1)?.sequence ?? cursor;
          if (events.length > 0) continue;
          if (run.state === 'ended')
            return stream.writeSSE({ event: 'ended', data: JSON.stringify(viewOf(run, publicUrl)) });
          if (polls % pollsBetweenPings === 0) await stream.write(':\n\n');
          await stream.sleep(pollMs);
        }
      });
    },
  );
}
