import { actionKinds } from './actions.ts';
import { businessCheckKind } from './business-check.ts';
import { checkKinds } from './checks.ts';
import { conditionKind } from './condition.ts';
import { dataKinds } from './data.ts';
import { emailKind } from './email.ts';
import { eventKinds } from './events.ts';
import { codeKinds } from './one-time-code.ts';
import { personKind } from './person.ts';
import { sentenceKinds } from './sentences.ts';
import { sequenceKind } from './sequence.ts';
import { skillCallKind } from './skill-call.ts';
import type { StepKind } from './step-kind.ts';

/** By verb. Validation, suggestions and the JSON Schemas all follow from this list. */
export const stepKinds: ReadonlyMap<string, StepKind> = new Map(
  [
    ...sentenceKinds,
    skillCallKind,
    ...actionKinds,
    ...checkKinds,
    ...dataKinds,
    ...codeKinds,
    emailKind,
    personKind,
    ...eventKinds,
    sequenceKind,
    conditionKind,
    businessCheckKind,
  ].map((kind) => [kind.verb, kind]),
);

/** What other tools call our verbs. */
export const foreignVerbs: ReadonlyMap<string, string> = new Map([
  ['click', 'tap'],
  ['double-click', 'double-tap'],
  ['fill', 'type'],
  ['goto', 'open'],
  ['visit', 'open'],
  ['refresh', 'reload'],
  ['assert', 'expect'],
  ['verify', 'expect'],
  ['wait', 'see'],
]);
