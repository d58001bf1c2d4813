import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { sharedDevices as devices } from '../harness/project.ts';
import { flows } from './flows.ts';
import { launch } from './launch.ts';
import { actionsOf, copyFlows, passed, runFlow, runInWords } from './run-flow.ts';
import { tracesOf, wrongActions } from './wrong-actions.ts';

const app = await launch('todomvc', 'new', { witness: true });
const folder = copyFlows();
afterAll(async () => {
  await app.stop();
  rmSync(folder, { recursive: true });
});
const named = (name: string) => flows.filter((flow) => flow.name === name)[0];

test.each(['react-edit', 'backbone-delete', 'vue-scripts'])('%s is learned, then replayed', async (name) => {
  for (const source of ['exact', 'memory']) {
    const run = await runFlow(app, named(name), { folder, devices });
    expect(passed(run), runInWords(run)).toBe(true);
    expect(new Set(actionsOf(run).map((action) => action.source))).toEqual(new Set([source]));
  }
});

test("the benchmarks' judges catch a wrong element that the test's own check lets pass", async () => {
  const flow = named('vanillajs-complete');
  const right = tracesOf(app, (await runFlow(app, flow, { folder, devices, frozen: true })).changes);
  const file = join(folder, 'todomvc/vanillajs-complete.qa.yaml');
  const wrongSteps = 'in: Buy milk\n      - tap: All';
  // The agent itself refuses a row that the sentence contradicts, so this one names none.
  const vague = readFileSync(file, 'utf8').replace('Complete "Walk the dog"', 'Complete a todo');
  writeFileSync(file, vague.replace('in: Walk the dog', wrongSteps));
  const run = await runFlow(app, flow, { folder, devices });
  expect([run.test.verdict, run.done]).toEqual(['passed', false]);
  expect(wrongActions(tracesOf(app, run.changes), right)).toEqual([
    'touched "#/"',
    'stored Buy milk as "done"',
    'stored Walk the dog as "open"',
  ]);
});
