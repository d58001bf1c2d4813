import { create } from '@bufbuild/protobuf';
import { ActionKind, Affordance, CandidateSchema, ScreenSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { namesOnlyItsField } from './named-field.ts';
import { carriedOver } from './sequel.ts';

const screenOf = (...elements) => create(ScreenSchema, { elements });
const field = (ref, name) => ({ ref, role: 'textbox', name, accepts: [Affordance.EDITABLE] });
const text = (ref, words) => ({ ref, role: 'text', text: words });
const save = { ref: 'save', role: 'button', text: 'Save' };
const [name, count, first, second] = [field('n', 'Name:'), text('c', '0 / 80'), text('a', 'Row 1'), text('b', 'Row 2')];

test.each([
  ['nothing has changed', [name, count, first, second, save], [4]],
  ['a counter has counted', [name, text('c', '3 / 80'), first, second, save], [4]],
  ['rows have moved or gone', [name, save, text('moved', 'Row 1')], [1]],
  ['there is a new message', [name, text('e', 'That name is taken'), save], []],
  ['there is one more field', [name, field('m', 'Name:'), save], []],
  ['an element now stands for another row', [name, text('a', 'Row 2'), save], []],
  ['its element has been replaced', [name, { ...save, ref: 'other' }], []],
])('the rest of a form, when %s', (_, after, wanted) => {
  const rest = [create(CandidateSchema, { kind: ActionKind.TAP, element: 4 })];
  const carried = carriedOver(rest, screenOf(name, count, first, second, save), screenOf(...after));
  expect(carried.map(({ element }) => element)).toEqual(wanted);
});

test.each([
  ['Type Ada into the Name field', [name, field('t', 'Town')], true],
  ['Type Ada into the Town field', [name, field('t', 'Town')], false],
  ['Type Ada into the first field', [name], false],
  ['Type Ada into Name', [name, field('twin', 'Name')], false],
  ['Type Ada into Last name', [name, field('l', 'Last name')], false],
  ['Type Ada into the field', [field('a', 'Ada')], false],
])('whether "%s" needs no pointing', (instruction, elements, wanted) => {
  const candidate = create(CandidateSchema, { kind: ActionKind.TYPE, instruction, value: 'Ada' });
  expect(namesOnlyItsField(candidate, screenOf(...elements), 0)).toBe(wanted);
  expect(namesOnlyItsField({ ...candidate, kind: ActionKind.TAP }, screenOf(...elements), 0)).toBe(false);
});
