// What triage.json holds, which `--json` prints too.
import * as z from 'zod';
import { causes } from './sort.ts';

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
export const triageFormat = z.object({
  version: z.literal(1),
  run: z.string(),
  modelCalls: z.number(),
  failures: z.array(failureFormat),
  questions: z.array(z.object({ question: z.string(), answer: z.string(), cited: z.array(z.string()) })),
});

export type SortedFailure = z.infer<typeof failureFormat>;
export type Triage = z.infer<typeof triageFormat>;
