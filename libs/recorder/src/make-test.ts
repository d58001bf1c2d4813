import { create } from '@bufbuild/protobuf';
import { type Draft, EffectSchema, type Memory, MemorySchema, type PathAction, type Test } from '@qa-agent/proto';
import { Occurrences } from '@qa-agent/storage/step-keys';
import type { StudioParts } from './parts.ts';
import { reviewed } from './reviewed.ts';
import { testSource } from './test-source.ts';

export interface MadeTest {
  source: string;
  test: Test;
  memory: Memory;
}

/** How its requests went is for a run to record, as the test's contracts. */
function remembered({ effect, ...step }: PathAction): PathAction {
  const { route, appeared, changed, writes, requested, errors } = effect ?? {};
  return { ...step, effect: effect && create(EffectSchema, { route, appeared, changed, writes, requested, errors }) };
}

/** Memory is keyed by the steps as a run reads them back from the file, so a run cannot fail to find it. */
export async function makeTest({ compile }: StudioParts, draft: Draft): Promise<MadeTest> {
  const plan = reviewed(draft);
  const source = testSource(draft, plan);
  const test = await compile(source);
  const occurrences = new Occurrences();
  const steps = test.steps.flatMap((step, at) => {
    if (step.body.case !== 'goal') return [];
    const path = plan.steps[at]?.events.flatMap(({ what }) => (what.case === 'acted' ? what.value : []));
    const key = occurrences.keyOf(step);
    return path?.length ? { ...key, path: path.map(remembered) } : [];
  });
  const key = { test: test.name, target: test.target?.name, variant: test.variant };
  return { source, test, memory: create(MemorySchema, { key, steps }) };
}
