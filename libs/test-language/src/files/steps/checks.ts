import { FactKind } from '@qa-agent/proto';
import { oneOf, text, words } from '../fields.ts';
import { element, type Naming, naming, nth, place } from './elements.ts';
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

function fact(kind: FactKind, { label: text, within, picking }: Naming, value?: string): StepBody {
  return { case: 'check', value: { kind, text, within, value, picking } };
}

export const checkKinds: StepKind[] = [
  stepKind(
    { see: element, in: place, count: count.optional() },
    (step) => fact(step.count === undefined ? FactKind.SHOWS : FactKind.HAS_COUNT, naming(step.see, step), step.count),
    exact,
  ),
  stepKind({ 'not-see': element, in: place }, (step) => fact(FactKind.LACKS, naming(step['not-see'], step)), exact),
  stepKind(
    { check: element, is: state.optional(), value: text.optional(), in: place, nth },
    (step, { refuse }) => {
      if (step.is && step.value !== undefined)
        return refuse('value', '"check" takes "is" or "value", not both; write two steps');
      if (step.is) return fact(FactKind.HAS_STATE, naming(step.check, step), step.is);
      if (step.value !== undefined) return fact(FactKind.HAS_VALUE, naming(step.check, step), step.value);
      return refuse('check', '"check" needs "is" or "value"; to tick a box use "tap", and for a sentence use "expect"');
    },
    exact,
  ),
  stepKind({ 'see-url': route }, (step) => fact(FactKind.AT_ROUTE, { label: step['see-url'] }), exact),
  ...relationKinds,
];
