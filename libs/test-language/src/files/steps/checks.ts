import { FactKind } from '@qa-agent/proto';
import { oneOf, text, within, words } from '../fields.ts';
import { relationKinds } from './relations.ts';
import { type StepBody, type StepKind, stepKind } from './step-kind.ts';

const state = oneOf([
  'enabled',
  'disabled',
  'checked',
  'unchecked',
  'selected',
  'unselected',
  'expanded',
  'collapsed',
  'focused',
]);
const count = text.refine((value) => /^(\d+|\$\{[^}]+\})$/.test(value), 'must be a whole number or a variable');
const route = words.refine((value) => /^(\/|\$\{|$)/.test(value), 'takes a path that starts with "/", such as /jobs/*');
const exact = { exact: true };

function fact(kind: FactKind, text: string, within?: string, value?: string): StepBody {
  return { case: 'check', value: { kind, text, within, value } };
}

export const checkKinds: StepKind[] = [
  stepKind(
    { see: words, in: within, count: count.optional() },
    (step) => fact(step.count === undefined ? FactKind.SHOWS : FactKind.HAS_COUNT, step.see, step.in, step.count),
    exact,
  ),
  stepKind({ 'not-see': words, in: within }, (step) => fact(FactKind.LACKS, step['not-see'], step.in), exact),
  stepKind(
    { check: words, is: state.optional(), value: text.optional(), in: within },
    (step, { refuse }) => {
      if (step.is && step.value !== undefined)
        return refuse('value', '"check" takes "is" or "value", not both; write two steps');
      if (step.is) return fact(FactKind.HAS_STATE, step.check, step.in, step.is);
      if (step.value !== undefined) return fact(FactKind.HAS_VALUE, step.check, step.in, step.value);
      return refuse('check', '"check" needs "is" or "value"; to tick a box use "tap", and for a sentence use "expect"');
    },
    exact,
  ),
  stepKind({ 'see-url': route }, (step) => fact(FactKind.AT_ROUTE, step['see-url']), exact),
  ...relationKinds,
];
