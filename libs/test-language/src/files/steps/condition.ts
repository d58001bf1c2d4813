import { anyStep, type StepKind, stepKind, stepList } from './step-kind.ts';

const conditionVerbs = ['see', 'not-see', 'see-url', 'check'];

/** Its `then` is read by `readSteps`, which lists those steps after it. */
export const conditionKind: StepKind = stepKind(
  {
    if: anyStep,
    // biome-ignore lint/suspicious/noThenProperty: a key of the file format, whose value is never a function
    then: stepList.refine((steps) => steps.length > 0, 'must have at least one step').describe('Run only if it holds.'),
  },
  (_, { source, readNested, refuse }) => {
    const check = source.closest('if');
    if (!conditionVerbs.some((verb) => check.entries.length > 0 && check.get(verb)))
      return refuse('if', `"if" takes one check (${conditionVerbs.join(', ')}), as in "if: { see: Accept cookies }"`);
    const [step] = readNested('if');
    if (step?.body.case !== 'check') return undefined;
    return {
      case: 'condition',
      value: { fact: step.body.value, waits: Boolean(source.get('timeout') ?? check.get('timeout')) },
    };
  },
  { exact: false },
);
