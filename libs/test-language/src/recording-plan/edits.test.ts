import { create } from '@bufbuild/protobuf';
import { RecordedEventSchema } from '@qa-agent/proto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeWithNext, moveStep, removeEvent, removeStep, splitStep } from './edits.ts';
import { exactPlan, whyUnusable } from './plan.ts';

const events = [...'aacaaaca'].map((kind) =>
  create(RecordedEventSchema, {
    description: 'tap a button with a long name '.repeat(5),
    what: kind === 'c' ? { case: 'checked', value: { text: 'Saved' } } : { case: 'acted', value: {} },
  }),
);
const start = exactPlan('A test', events);
const used = ({ steps }) => steps.flatMap((step) => step.events);
const edits = {
  merge: (plan, at) => mergeWithNext(plan, events, at),
  split: (plan, at, other) => splitStep(plan, events, at, other),
  move: moveStep,
  removeStep,
  removeEvent,
};

test('every series of edits leaves a usable plan, and only a deletion loses anything', () => {
  const place = fc.integer({ min: -1, max: 8 });
  const series = fc.array(fc.tuple(fc.constantFrom(...Object.keys(edits)), place, place), {
    maxLength: 30,
    size: 'max',
  });
  fc.assert(
    fc.property(series, (steps) => {
      let plan = start;
      for (const [name, at, other] of steps) {
        const next = edits[name](plan, at, other);
        expect(whyUnusable(next, events)).toBeUndefined();
        if (name === 'move') expect(used(next).sort()).toEqual(used(plan).sort());
        if (name === 'merge' || name === 'split') expect(used(next)).toEqual(used(plan));
        plan = next;
      }
    }),
    { seed: 11, numRuns: 60 },
  );
});

test.each([
  [{ steps: [{ goal: 'Save', events: [1, 2] }] }, 'a check must be a step of its own'],
  [{ steps: [{ goal: '', events: [0, 1] }] }, 'needs a goal'],
  [{ steps: [{ goal: 'Twice', events: [0, 0] }] }, 'once'],
  [{ steps: [{ goal: '', events: [99] }] }, 'no other'],
  [{ wordings: { 2: ' ' } }, 'cannot be empty'],
  [{ secretNames: { PASSWORD: 'A}${x' } }, "a secret's name"],
  [{ unique: [2] }, 'only typed text'],
  [{ name: ' ' }, 'the name'],
])('%j is refused', (change, why) => {
  expect(whyUnusable({ ...start, ...change }, events)).toContain(why);
});
