// Reads steps that a program gives as data, one at a time, by the rules of a test file.
import { resolve } from 'node:path';
import type { Step } from '@qa-agent/proto';
import { variables as variablesFormat } from './fields.ts';
import { type Place, ProblemList } from './problems.ts';
import { Script } from './script.ts';
import { readSteps } from './steps/read-steps.ts';
import { Source } from './yaml/source.ts';
import { validate } from './yaml/validate.ts';

export interface GivenStep {
  /** As a test file would have it. */
  data: object;
  place: Place;
  /** The variables that are set by now. */
  variables: string[];
  /** Likewise, but named by a test that has been read, so that built-in names may be among them. */
  known?: string[];
}

function sourceOf(value: unknown, place: Place): Source {
  if (typeof value !== 'object' || value === null) return new Source({ text: String(value ?? ''), bare: false }, place);
  if (Array.isArray(value))
    return new Source(
      value.map((item) => sourceOf(item, place)),
      place,
    );
  const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
  return new Source(new Map(entries.map(([key, entry]) => [key, sourceOf(entry, place)])), place);
}

/** Answers with the step and the secrets that it names. Throws `FileProblems`. */
export function readGivenStep(
  { data, place, variables, known = [] }: GivenStep,
  { folder, timeoutMs }: { folder: string; timeoutMs: number },
): { step: Step; secretNames: string[] } {
  const problems = new ProblemList();
  const findSkill = (): undefined => problems.add(place, 'a skill can be used only in a test file');
  const script = new Script(resolve(folder, place.file), { folder, timeoutMs, problems, findSkill });
  validate(variablesFormat, sourceOf(Object.fromEntries(variables.map((name) => [name, ''])), place), problems);
  for (const name of [...variables, ...known]) script.scope.define(name);
  const [step] = readSteps(sourceOf([data], place), script);
  if (script.files.size > 0) problems.add(place, 'a file can be uploaded only in a test file; use setInputFiles');
  problems.throwIfAny();
  if (!step) throw problems.toError();
  return { step, secretNames: [...script.scope.secrets.keys()] };
}
