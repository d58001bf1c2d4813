import { expectedError, words } from '../fields.ts';
import { type StepKind, stepKind, stepList } from './step-kind.ts';

export const sentenceKinds: StepKind[] = [
  stepKind(
    {
      do: words.describe('A goal in plain language.'),
      via: stepList.optional().describe('Exact actions and checks: the path to take while the step has no memory.'),
      'expect-error': expectedError,
    },
    (step, { script, readNested }) => {
      script.hasMemory = true;
      return { case: 'goal', value: { sentence: step.do, via: readNested('via') } };
    },
    { exact: false },
  ),
  stepKind(
    { expect: words.describe('A check in plain language.') },
    (step, { script }) => {
      script.hasMemory = true;
      return { case: 'expectation', value: step.expect };
    },
    { exact: false },
  ),
];
