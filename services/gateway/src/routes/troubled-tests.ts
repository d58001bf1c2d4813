// Mutes, reruns, accepted changes and flaky tests.
import { Controls, FormerTests, findFlakyTests, StoredTests } from '@qa-agent/platform/database';
import { callerOf, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { acceptChange, rerun } from '../run-controls.ts';
import type { Serve } from '../serve.ts';
import { namesInSuites } from '../stored-tests/follow-names.ts';
import { findRun, idempotencyKey } from './runs.ts';

const longestMuteMs = 366 * 86_400_000;

/** A misspelt name would mute nothing, and no one would know. */
async function hasTest(parts: Parts, project: string, wanted: string): Promise<boolean> {
  if ((await new StoredTests(parts.database, project).list()).some(({ name }) => name === wanted)) return true;
  return (await namesInSuites(parts, project)).has(wanted);
}

function addMuteRoutes(serve: Serve, parts: Parts): void {
  const { database } = parts;
  serve('GET mutes', async ({ params: { project } }) => {
    const mutes = await new Controls(database, project).mutes();
    return { mutes: mutes.map((one) => ({ ...one, until: one.until.toISOString() })) };
  });

  serve('PUT mutes', async ({ params: { project }, body: fields }, context) => {
    const until = new Date(fields.until);
    const leftMs = until.getTime() - Date.now();
    if (leftMs <= 0 || leftMs > longestMuteMs) refuse(400, 'a mute must end in the future, and within a year');
    if (!(await hasTest(parts, project, fields.test))) refuse(404, `no test is named "${fields.test}"`);
    await new Controls(database, project).mute({ ...fields, until, by: callerOf(context).name });
    noteActivity(context, 'muted the test', `${fields.test} until ${until.toISOString()}`);
    context.set('changes', [fields.reason]);
  });

  serve('DELETE mutes', async ({ params: { project }, query: { test } }, context) => {
    noteActivity(context, 'unmuted the test', test);
    const wasMuted = await new Controls(database, project).unmute(test);
    if (!wasMuted) refuse(404, `no test named "${test}" is muted`);
  });
}

export function addTroubledTestRoutes(serve: Serve, parts: Parts): void {
  const { database, runs } = parts;
  addMuteRoutes(serve, parts);

  serve('POST runs/{run}/rerun', async ({ params, headers }, context) => {
    const run = await findRun(parts, params);
    if (run.state !== 'ended') refuse(409, 'the run has not ended');
    const occasion = [idempotencyKey(headers)];
    const started = await rerun(parts, run, { positions: await runs.notPassed(run.id), occasion });
    if (!started) refuse(409, 'the run has no test that did not pass');
    noteActivity(context, 'reran', `${run.id} as ${started.id}`, 'once');
    return started;
  });

  serve('POST runs/{run}/accept', async ({ params, headers, body: { position } }, context) => {
    const run = await findRun(parts, params);
    if (run.state !== 'ended') refuse(409, 'the run has not ended');
    if (run.request.trial) refuse(409, 'a trial leaves memory alone. Save the test, and accept the change in its run');
    const started = await acceptChange(parts, run, position, idempotencyKey(headers));
    noteActivity(context, 'accepted what the app now does in', (await runs.result(run)).tests[position]?.name ?? '');
    return started;
  });

  serve('GET flaky', async ({ params: { project }, query }) => {
    const former = await new FormerTests(database, project).names();
    return { tests: (await findFlakyTests(database, project, query.days)).filter(({ name }) => !former.has(name)) };
  });
}
