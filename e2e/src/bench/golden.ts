// Rebuilds the golden dataset of the real apps, with no model, and scores replay on it. See docs/figures.md.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fromJsonString } from '@bufbuild/protobuf';
import { addCases, Dataset, freezeRun } from '@qa-agent/analysis/golden';
import { createWebDevices } from '@qa-agent/devices/web';
import { RunResultSchema } from '@qa-agent/proto';
import { createFileArtifacts } from '@qa-agent/storage/artifacts';
import { type Flow, flows, idOf } from '../real-apps/flows.ts';
import { appNames, launch, oldestOf } from '../real-apps/launch.ts';
import { copyFlows, passed, runFlow, runInWords } from '../real-apps/run-flow.ts';
import { checksOf } from './golden/outcomes.ts';
import { inRepository, qaAgent } from './run-program.ts';
import { inSeededOrder } from './seeded-order.ts';

const { values } = parseArgs({ options: { to: { type: 'string' } } });
const destination = values.to ?? inRepository('.programs/golden');
const fewestActions = 150;
// For a slow or costly model: two flows of each app, drawn by the seed 1.
const sample = appNames.flatMap((name) =>
  inSeededOrder(
    flows.filter(({ app }) => app === name),
    '1',
    idOf,
  ).slice(0, 2),
);

if (!values.to) rmSync(destination, { recursive: true, force: true });
if (existsSync(destination)) throw new Error(`${destination} is there already`);
const [dataset, folder, devices] = [new Dataset(destination), copyFlows(), createWebDevices({ programs: {} })];

async function add(flow: Flow, runFolder: string): Promise<void> {
  const run = fromJsonString(RunResultSchema, readFileSync(join(runFolder, 'run.json'), 'utf8'));
  const artifacts = createFileArtifacts(join(runFolder, 'artifacts'));
  const tags = sample.includes(flow) ? [flow.app, 'sample'] : [flow.app];
  const cases = (await freezeRun(run, artifacts, { app: flow.app, tags })).map((golden) => ({
    ...golden,
    id: `${flow.app}-${flow.name}`,
    tasks: [...golden.tasks, ...checksOf(idOf(flow), golden)],
  }));
  await addCases(cases, artifacts, dataset);
}

try {
  for (const name of appNames) {
    const app = await launch(name, oldestOf(name));
    try {
      for (const flow of flows.filter((one) => one.app === name)) {
        const run = await runFlow(app, flow, { folder, devices, frozen: true });
        // The app's own store vouches for each case, not only the agent's verdict.
        if (passed(run)) await add(flow, run.runFolder);
        else console.error(`${idOf(flow)} is left out: ${runInWords(run)}`);
      }
    } finally {
      await app.stop();
    }
  }
} finally {
  await devices.close();
  rmSync(folder, { recursive: true });
}

const cases = await dataset.cases();
const tasks = cases.flatMap((golden) => golden.tasks);
const actions = tasks.flatMap((task) => task.actions).length;
console.log(`${destination}: ${cases.length} cases, ${tasks.length} tasks, ${actions} actions`);
await qaAgent(['eval', destination], { env: { ...process.env, QA_AGENT_MODEL: undefined } });
process.exitCode = actions >= fewestActions ? 0 : 1;
