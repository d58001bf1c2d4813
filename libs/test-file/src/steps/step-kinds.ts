import { actionKinds } from './actions.ts';
import { checkKinds } from './checks.ts';
import { dataKinds } from './data.ts';
import { sentenceKinds } from './sentences.ts';
import { skillCallKind } from './skill-call.ts';
import type { StepKind } from './step-kind.ts';

/** By verb. Validation, suggestions and the JSON Schemas all follow from this list. */
export const stepKinds: ReadonlyMap<string, StepKind> = new Map(
  [...sentenceKinds, skillCallKind, ...actionKinds, ...checkKinds, ...dataKinds].map((kind) => [kind.verb, kind]),
);

/** Verbs of the language that cannot run. Skipping one would let a test pass unchecked. */
export const unsupportedVerbs: ReadonlyMap<string, string> = new Map([
  ['events', '"events" is not supported yet, so this test cannot check analytics events; remove the step'],
]);

/** What other tools call our verbs. */
export const foreignVerbs: ReadonlyMap<string, string> = new Map([
  ['click', 'tap'],
  ['double-click', 'double-tap'],
  ['fill', 'type'],
  ['goto', 'open'],
  ['visit', 'open'],
  ['assert', 'expect'],
  ['verify', 'expect'],
  ['wait', 'see'],
]);
