// Fails when a change to the agent or the workflows could not resume a run that is under way. docs/operating.md says
// what to do then.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DefaultLogger, Runtime, Worker } from '@temporalio/worker';
import { expect, test } from 'vitest';

const folder = join(import.meta.dirname, 'histories');
const workflowBundle = { codePath: join(import.meta.dirname, '../../../dist/services/workflows.js') };
const sinks = { progress: { report: { fn: () => undefined } } };
const read = (name) => JSON.parse(gunzipSync(readFileSync(join(folder, name))).toString());

test('recorded histories replay on the built workflows, and one with another activity in it does not', async () => {
  Runtime.install({ logger: new DefaultLogger('ERROR') });
  const names = readdirSync(folder);
  const altered = JSON.parse(JSON.stringify(read('events.json.gz')).replace('"name":"perform"', '"name":"other"'));

  const errors = [];
  for await (const { error } of Worker.runReplayHistories({ workflowBundle, sinks }, [...names.map(read), altered]))
    errors.push(error?.message);

  expect(names.length).toBeGreaterThanOrEqual(4);
  expect(errors).toEqual([...names.map(() => undefined), expect.stringMatching(/nondeterminism/i)]);
});
