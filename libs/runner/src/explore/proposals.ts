// Test files for the flows that an exploration went through and that no test of the project's does.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { asWritten } from '@qa-agent/bugs/reporter';
import type { ExplorationMap, Flow, Step, Test } from '@qa-agent/proto';
import type { Proposal } from '@qa-agent/report/exploration';
import { literal } from '@qa-agent/text/templates';
import { Document, isMap, isSeq } from 'yaml';
import { fileNameFor } from '../project/read-tests.ts';

function testFileOf({ name, steps, start, startSteps }: Flow, exploring: Test): string {
  const test = exploring.starts.find((one) => one.name === start) ?? exploring;
  // An `if` is written with the steps under it.
  const orNothing = (written: Step[]): unknown[] | undefined =>
    written.length > 0 ? written.filter(({ depth }) => depth === 0).map(asWritten) : undefined;
  const document = new Document({
    name: literal(name),
    target: exploring.target?.name === 'default' ? undefined : exploring.target?.name,
    url: exploring.target?.mobile ? undefined : test.url,
    vars:
      test.variables.length > 0 ? Object.fromEntries(test.variables.map((one) => [one.name, one.value])) : undefined,
    account: test.target?.account || undefined,
    locks: test.target?.locks.length ? test.target.locks : undefined,
    setup: orNothing([...test.setup, ...test.steps].slice(0, startSteps)),
    steps: steps.map((step) => JSON.parse(step)),
    teardown: orNothing(test.teardown),
  });
  const list = document.get('steps');
  for (const item of isSeq(list) ? list.items : []) if (isMap(item)) item.flow = item.items.length > 1;
  document.commentBefore =
    ' Proposed by an exploration, where it passed. Its last check did not hold before its last action.\n It says what the app did: make sure that this is what it should do.';
  return document.toString({ lineWidth: 0 });
}

export async function writeProposals({ flows }: ExplorationMap, test: Test, runFolder: string): Promise<Proposal[]> {
  const proposals: Proposal[] = [];
  for (const [position, flow] of flows.entries()) {
    await mkdir(join(runFolder, 'proposed'), { recursive: true });
    const file = join(runFolder, 'proposed', `${position + 1}-${fileNameFor(flow.name)}.qa.yaml`);
    await writeFile(file, testFileOf(flow, test));
    proposals.push({ name: flow.name, screen: flow.screen, file });
  }
  return proposals;
}
