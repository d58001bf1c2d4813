import { expectedError } from '../fields.ts';
import { type StepKind, stepKind, stepList } from './step-kind.ts';

export const sequenceKind: StepKind = stepKind(
  {
    sequence: stepList
      .refine((steps) => steps.length > 0, 'must have at least one action')
      .describe('Actions sent with no pause between them but their `after`.'),
    'expect-error': expectedError,
  },
  (_, { readNested, refuse }) => {
    const steps = readNested('sequence');
    const actions = steps.flatMap(({ body }) => (body.case === 'action' ? [body.value] : []));
    if (actions.length < steps.length)
      return refuse('sequence', 'a sequence holds only actions; put its checks after it');
    return { case: 'sequence', value: { actions } };
  },
  { exact: false },
);
