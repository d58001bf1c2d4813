import { create } from '@bufbuild/protobuf';
import { ActionKind, DraftSchema, TestSchema } from '@qa-agent/proto';
import { isRewording, mergeWithNext, setGoal } from '@qa-agent/test-language/recording-plan';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { makeTest } from './make-test.ts';

function tap(label) {
  const action = { kind: ActionKind.TAP, element: { label } };
  const effect = { writes: ['POST /save'], sent: [{ operation: 'POST /save', fields: ['id'] }] };
  return { description: `tap ${label}`, exact: action, what: { case: 'acted', value: { action, effect } } };
}
const draft = create(DraftSchema, {
  events: [tap('Backend engineer'), tap('Save')],
  plan: { name: 'Save', steps: [{ events: [0] }, { events: [1] }] },
});
const listed = mergeWithNext(draft.plan, draft.events, 0);
const worded = setGoal(listed, 0, 'Save the Backend engineer job');
const compile = async () => create(TestSchema, { steps: [{ body: { case: 'goal', value: {} } }] });
const madeOf = (plan) => makeTest({ compile }, { ...draft, plan });

test('only a goal that was a sentence is reworded', () => {
  const asks = (plan) => isRewording(plan, draft.events, 0, 'Save the Data analyst job');
  expect([draft.plan, listed, worded].map(asks)).toEqual([false, false, true]);
});

test('a dropped path is in neither the test nor its memory', async () => {
  const { source, memory } = await madeOf(setGoal(worded, 0, 'Save the Data analyst job', true));
  expect(parse(source).steps).toEqual([{ do: 'Save the Data analyst job' }]);
  expect(memory.steps).toEqual([]);
});

test("a kept path is in both, without its requests' contents", async () => {
  const { source, memory } = await madeOf(worded);
  expect(parse(source).steps[0].via).toHaveLength(2);
  expect(memory.steps[0].path[1].effect).toMatchObject({ writes: ['POST /save'], sent: [] });
});
