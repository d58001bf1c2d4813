import { compiledName } from '../compiled-name.ts';
import { variables, words } from '../fields.ts';
import { type StepKind, stepKind } from './step-kind.ts';

export const businessCheckKind: StepKind = stepKind(
  {
    run: words
      .refine((file) => /\.[cm]?[jt]s$/i.test(file), 'must be a .ts or .js file')
      .describe('A module whose function checks the screen.'),
    function: words.optional().describe('The export to call, if not the default one.'),
    with: variables.optional(),
  },
  (step, { script, source }) => {
    const inputs = Object.entries(step.with ?? {}).map(([name, value]) => ({ name, value }));
    const module = script.attach(source.closest('run'), script.modules);
    return {
      case: 'businessCheck',
      value: { module: compiledName(module), exportName: step.function ?? 'default', inputs },
    };
  },
  { exact: false },
);
