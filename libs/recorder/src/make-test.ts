import { posix } from 'node:path';
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type Draft,
  EffectSchema,
  type Memory,
  MemorySchema,
  type PathAction,
  type Test,
} from '@qa-agent/proto';
import { Occurrences } from '@qa-agent/storage/step-keys';
import { type Files, Refusal, type StudioParts } from './parts.ts';
import { reviewed } from './reviewed.ts';
import { hasVia, testSource, uploadsOf } from './test-source.ts';

export interface MadeTest {
  source: string;
  test: Test;
  memory: Memory;
  files: Files;
}

/** How its requests went is for a run to record, as the test's contracts. */
function remembered({ effect, ...step }: PathAction): PathAction {
  const { route, appeared, changed, writes, requested, errors } = effect ?? {};
  return { ...step, effect: effect && create(EffectSchema, { route, appeared, changed, writes, requested, errors }) };
}

/** A run knows a file by its path from the project's folder. */
function withFilesIn(folder: string, step: PathAction): PathAction {
  const { action } = step;
  if (action?.kind !== ActionKind.UPLOAD) return step;
  const [value = '', ...moreFiles] = [action.value, ...action.moreFiles].map((path) => posix.join(folder, path));
  return { ...step, action: { ...action, value, moreFiles } };
}

async function readFiles({ artifacts }: StudioParts, { files }: Draft, paths: string[]): Promise<Files> {
  const contents: Files = {};
  for (const path of paths) {
    contents[path] = await artifacts.get(files[path] ?? '').catch((error: Error) => {
      if (error.name === 'Unavailable') throw error;
      throw new Refusal(400, `the file ${posix.basename(path)} has expired; delete its step, or record it again`);
    });
  }
  return contents;
}

/**
 * Memory is keyed by the steps as a run reads them back from the file, so a run cannot fail to find it.
 * `folder` is where that file will be.
 */
export async function makeTest(parts: StudioParts, draft: Draft, folder: string = ''): Promise<MadeTest> {
  const plan = reviewed(draft);
  const source = testSource(draft, plan);
  const files = await readFiles(
    parts,
    draft,
    plan.steps.flatMap(({ events }) => events.flatMap(uploadsOf)),
  );
  const test = await parts.compile(source, files);
  const occurrences = new Occurrences();
  const steps = test.steps.flatMap((step, at) => {
    if (step.body.case !== 'goal') return [];
    const [planned, key] = [plan.steps[at], occurrences.keyOf(step)];
    // The key of a `via` that uploads depends on the folder. The first run learns from the `via` itself.
    if (!planned || (hasVia(planned) && planned.events.flatMap(uploadsOf).length > 0)) return [];
    const path = planned.events.flatMap(({ what }) => (what.case === 'acted' ? withFilesIn(folder, what.value) : []));
    return path.length > 0 ? { ...key, path: path.map(remembered) } : [];
  });
  const key = { test: test.name, target: test.target?.name, variant: test.variant };
  return { source, test, files, memory: create(MemorySchema, { key, steps }) };
}
