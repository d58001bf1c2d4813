import { randomUUID } from 'node:crypto';
import { encode } from '@qa-agent/api';
import type { Run } from '@qa-agent/platform/database';
import { RunResultSchema } from '@qa-agent/proto';
import { streamSSE } from 'hono/streaming';
import { noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { readUpload, storeUpload } from '../read-upload.ts';
import type { Serve } from '../serve.ts';
import { startRun, viewOf } from '../start-run.ts';

export const idempotencyKey = (headers: { 'idempotency-key'?: string }): string =>
  headers['idempotency-key'] ?? randomUUID();

const pollMs = 300;
const pollsBetweenPings = 30;

export async function findRun({ runs }: Parts, { project, run: id }: { project: string; run: string }): Promise<Run> {
  const run = await runs.get(id);
  return run?.request.project === project ? run : refuse(404, 'there is no such run');
}

export function addRunRoutes(serve: Serve, parts: Parts): void {
  const { runs, artifacts, orchestrator, publicUrl } = parts;
  serve('POST runs', async ({ params, body: { upload, ...fields }, headers }) => {
    if (fields.accept && fields.frozen) refuse(400, '"accept" changes memory, so it cannot be used with "frozen"');
    const bundleKey = await storeUpload(artifacts.of(params.project), readUpload(upload));
    const occasion = ['api', idempotencyKey(headers)];
    return startRun(parts, occasion, { ...fields, ...params, bundleKey, trigger: 'api' });
  });

  serve('GET runs', async ({ params: { project }, query }) => {
    const found = await runs.list(project, query);
    return { runs: found.map((run) => viewOf(run, publicUrl)) };
  });

  serve('GET runs/{run}', async ({ params }) => viewOf(await findRun(parts, params), publicUrl));

  serve('GET runs/{run}/result', async ({ params }) =>
    encode(RunResultSchema, await runs.result(await findRun(parts, params))),
  );

  serve('POST runs/{run}/cancel', async ({ params }, context) => {
    const run = await findRun(parts, params);
    if (!(await orchestrator.cancel(run.id))) await runs.end(run.id, 'the run was interrupted');
    if (run.state !== 'ended') noteActivity(context, 'stopped the run', run.id, 'once');
    return viewOf(run, publicUrl);
  });

  serve('GET runs/{run}/events', async ({ params, headers }, context) => {
    let run = await findRun(parts, params);
    let cursor = headers['last-event-id'];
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
  });
}
