// triage.json in a run's folder, which `--json` prints too.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { causes } from '@qa-agent/analysis/triage';
import { BadInput } from '@qa-agent/runner/bad-input';
import writeAtomically from 'write-file-atomic';
import * as z from 'zod';

const runOnBuild = z.object({ run: z.string(), build: z.string() });
const failureFormat = z.object({
  /** Its place in the run, counted from 1. */
  test: z.number(),
  name: z.string(),
  variant: z.string(),
  file: z.string(),
  cause: z.enum(causes),
  confidence: z.enum(['certain', 'likely', 'unsure']),
  why: z.string(),
  by: z.enum(['evidence', 'model']),
  lastPass: runOnBuild.optional(),
  firstFailure: runOnBuild,
  alike: z.array(z.string()),
  reruns: z.array(z.object({ verdict: z.string(), folder: z.string() })),
  evidence: z.array(z.object({ kind: z.string(), text: z.string() })),
  notes: z.array(z.string()),
});
const triageFormat = z.object({
  version: z.literal(1),
  run: z.string(),
  modelCalls: z.number(),
  failures: z.array(failureFormat),
  questions: z.array(z.object({ question: z.string(), answer: z.string(), cited: z.array(z.string()) })),
});

export type SortedFailure = z.infer<typeof failureFormat>;
export type Triage = z.infer<typeof triageFormat>;

export async function readTriage(runFolder: string): Promise<Triage | undefined> {
  const path = join(runFolder, 'triage.json');
  try {
    return triageFormat.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new BadInput(`${path} cannot be read by this qa-agent; upgrade it, or delete the file`);
  }
}

export function writeTriage(runFolder: string, triage: Triage): Promise<void> {
  return writeAtomically(join(runFolder, 'triage.json'), `${JSON.stringify(triage, null, 2)}\n`);
}
