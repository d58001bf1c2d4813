// What a test learned in a run that did not pass. After an edit it is tried first, so that only the edited step costs a model.

import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fromJson, type JsonValue, toJson } from '@bufbuild/protobuf';
import type { Drafts, TestInput } from '@qa-agent/agent';
import { type StepMemory, StepMemorySchema } from '@qa-agent/proto';
import { hashOfJson } from '@qa-agent/text/digest';
import { reachedBy } from '../reached-steps.ts';

interface DraftFile {
  script: string;
  /** By skill, with the test's own under "". */
  steps: Record<string, JsonValue[]>;
}

const hashOf = (parts: unknown): string => hashOfJson(parts, 24);

function scriptOf({ test, skills }: Pick<TestInput, 'test' | 'skills'>): string {
  return hashOf(reachedBy([test], skills).steps.map(({ source }) => source));
}

export function createDrafts(folder: string, input: Pick<TestInput, 'test' | 'skills'>): Drafts {
  const { name, location, target, variant } = input.test;
  const path = join(
    folder,
    '.qa-agent',
    'history',
    'drafts',
    `${hashOf([location?.file, name, target?.name, variant])}.json`,
  );
  return {
    async recall(skill: string): Promise<StepMemory[]> {
      try {
        const { script, steps }: DraftFile = JSON.parse(await readFile(path, 'utf8'));
        // With no edit, a draft would only repeat the run that did not pass, and may be its cause.
        return script === scriptOf(input) ? [] : (steps[skill] ?? []).map((step) => fromJson(StepMemorySchema, step));
      } catch {
        return [];
      }
    },
    async keep(bySkill: Map<string, StepMemory[]>): Promise<void> {
      const kept = [...bySkill].filter(([, steps]) => steps.length > 0);
      if (kept.length === 0) return rm(path, { force: true });
      const steps = Object.fromEntries(
        kept.map(([skill, own]) => [skill, own.map((step) => toJson(StepMemorySchema, step))]),
      );
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, JSON.stringify({ script: scriptOf(input), steps } satisfies DraftFile));
    },
  };
}
