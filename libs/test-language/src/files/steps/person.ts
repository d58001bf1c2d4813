import { ActionKind, type Step, type Test } from '@qa-agent/proto';
import { words } from '../fields.ts';
import { limits } from '../limits.ts';
import type { ProblemList } from '../problems.ts';
import { type StepKind, stepKind } from './step-kind.ts';

export const personKind: StepKind = stepKind(
  {
    person: words
      .refine((name) => !name.includes('${'), 'must be a plain name, such as Ada or owner')
      .describe('Who takes the steps from here on, in a browser of their own.'),
  },
  ({ person }, { script, refuse }) =>
    /\.skill\.ya?ml$/i.test(script.path)
      ? refuse('person', 'a skill is one person\'s steps; put "person" before its "use"')
      : { case: 'action', value: { kind: ActionKind.SWITCH_PERSON, value: person } },
  { exact: false },
);

const personOf = ({ body }: Step): string | undefined =>
  body.case === 'action' && body.value.kind === ActionKind.SWITCH_PERSON ? body.value.value.toLowerCase() : undefined;

export function checkPeople({ setup, steps, teardown, target }: Test, problems: ProblemList): void {
  const all = [...setup, ...steps, ...teardown];
  const turns = all.filter(personOf);
  const refuse = (step: Step | undefined, cause: string): unknown =>
    step?.location && problems.add(step.location, cause);
  if (turns.length === 0) return;
  if (target?.mobile) refuse(turns[0], 'a test holds one phone, so "person" is for browsers only');
  if (new Set(turns.map(personOf)).size > limits.people)
    refuse(turns.at(-1), `a test may have ${limits.people} people`);
  // Otherwise a later step could not come back to that browser.
  const first = all.find(({ body }) => !['request', 'mock', 'code'].includes(body.case ?? ''));
  if (first !== turns[0])
    refuse(first, 'this test has several people; say who takes this step, with "- person: NAME" above it');
}
