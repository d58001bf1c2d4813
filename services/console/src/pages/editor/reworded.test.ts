import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readDraft, writeDraft } from './draft.ts';
import { rewordedGoals, withoutPaths } from './reworded.ts';

const source = `steps:
  - do: Save the Backend engineer job
    via: [{ open: /jobs }, { tap: Save, in: Backend engineer }]
  - do: Hide the Designer job
    via: [{ open: /jobs }, { tap: Hide, in: Designer }]
  - do: Sign out
`;
const askedAbout = (edited) => rewordedGoals(readDraft(source), readDraft(edited));
const reworded = source.replace('the Backend engineer', 'the Data analyst');

test('asks about the path of a reworded goal, and drops only that one', () => {
  const draft = readDraft(reworded);
  const goals = rewordedGoals(readDraft(source), draft);
  expect(goals).toMatchObject([
    {
      before: 'Save the Backend engineer job',
      now: 'Save the Data analyst job',
      path: ['open: /jobs', 'tap: Save, in: Backend engineer'],
    },
  ]);
  const { steps } = parse(writeDraft(withoutPaths(draft, [goals[0].id])));
  expect(steps).toEqual([{ do: 'Save the Data analyst job' }, ...parse(source).steps.slice(1)]);
});

test("asks when the path was changed only in part, or the goal has taken another's words", () => {
  expect(askedAbout(reworded.replace('tap: Save', 'tap: Keep'))).toHaveLength(1);
  expect(askedAbout(source.replace('Save the Backend engineer', 'Hide the Designer'))).toHaveLength(1);
});

test.each([
  ['nothing', source],
  ['only a path', source.replace('tap: Save', 'tap: Keep')],
  ['only spaces', source.replace('Save the', 'Save  the')],
  ['a goal with no path', source.replace('Sign out', 'Leave')],
  ['a new goal with its own path', `${source}  - { do: Search, via: [tap: Search] }`],
])('does not ask after a change of %s', (_, edited) => {
  expect(askedAbout(edited)).toEqual([]);
});
