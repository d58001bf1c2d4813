// Test files for the flows that an exploration went through and that no test of the project's does.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { asWritten } from '@qa-agent/bugs/reporter';
import type { Action, Bundle, ExplorationMap, Flow, Step, Test } from '@qa-agent/proto';
import type { Proposal } from '@qa-agent/report/exploration';
import { sameLabel } from '@qa-agent/screen';
import { createFileMemory } from '@qa-agent/storage/memory';
import { display, literal } from '@qa-agent/text/templates';
import { Document, isMap, isSeq } from 'yaml';
import { memoryFolder } from '../folders.ts';
import { fileNameFor, readProjectTests } from '../project/read-tests.ts';

function actionsIn({ body }: Step): Action[] {
  if (body.case === 'goal') return body.value.via.flatMap(actionsIn);
  return body.case === 'action' ? [body.value] : body.case === 'sequence' ? body.value.actions : [];
}

/** The labels of the controls that the project's tests use, as written or as learned. */
async function testedControls(folder: string, env: NodeJS.ProcessEnv): Promise<string[]> {
  const bundles: Bundle[] = (await readProjectTests(folder, env)).flatMap(({ bundle }) => bundle ?? []);
  const steps = bundles.flatMap(({ tests, skills }) => [
    ...tests.flatMap((test) => [...test.setup, ...test.steps]),
    ...Object.values(skills).flatMap((skill) => skill.steps),
  ]);
  const memories = await createFileMemory(memoryFolder(folder))
    .list()
    .catch(() => []);
  const learned = memories
    .flatMap(({ memory }) => memory?.steps ?? [])
    .flatMap(({ path }) => path.flatMap(({ action }) => action ?? []));
  return [...steps.flatMap(actionsIn), ...learned]
    .flatMap(({ element }) => [element?.label, element?.signature?.text, element?.signature?.name])
    .flatMap((label) => (label ? display(label) : []));
}

function testFileOf({ name, steps }: Flow, test: Test): string {
  const orNothing = (written: Step[]): unknown[] | undefined =>
    written.length > 0 ? written.map(asWritten) : undefined;
  const document = new Document({
    name: literal(name),
    target: test.target?.name === 'default' ? undefined : test.target?.name,
    url: test.url,
    vars:
      test.variables.length > 0 ? Object.fromEntries(test.variables.map((one) => [one.name, one.value])) : undefined,
    setup: orNothing(test.setup),
    steps: steps.map((step) => JSON.parse(step)),
    teardown: orNothing(test.teardown),
  });
  const list = document.get('steps');
  for (const item of isSeq(list) ? list.items : []) if (isMap(item)) item.flow = item.items.length > 1;
  document.commentBefore =
    ' Proposed by an exploration. It says what the app did: make sure that this is what it should do.';
  return document.toString({ lineWidth: 0 });
}

export async function writeProposals(
  { flows }: ExplorationMap,
  test: Test,
  { folder, runFolder, env }: { folder: string; runFolder: string; env: NodeJS.ProcessEnv },
): Promise<Proposal[]> {
  const tested = await testedControls(folder, env);
  const untested = flows.filter(({ control }) => !tested.some((label) => sameLabel(label, control)));
  const proposals: Proposal[] = [];
  for (const [position, flow] of untested.entries()) {
    await mkdir(join(runFolder, 'proposed'), { recursive: true });
    const file = join(runFolder, 'proposed', `${position + 1}-${fileNameFor(flow.name)}.qa.yaml`);
    await writeFile(file, testFileOf(flow, test));
    proposals.push({ name: flow.name, screen: flow.screen, file });
  }
  return proposals;
}
