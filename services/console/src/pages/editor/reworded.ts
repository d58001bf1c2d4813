// A goal's path was written for its old words. Kept unasked, it would do the old thing and pass.
import { phases, type StepDraft, type TestDraft } from './draft.ts';

export interface RewordedGoal {
  id: number;
  before: string;
  now: string;
  path: string[];
}

const goalsIn = (draft: TestDraft): StepDraft[] =>
  phases.flatMap((phase) => draft[phase]).filter(({ kind, via }) => kind === 'do' && via.length > 0);
const wordsOf = ({ text }: StepDraft): string => text.replace(/\s+/g, ' ').trim();

function lineOf({ kind, text, fields }: StepDraft): string {
  const options = Object.entries(fields).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
  return [text ? `${kind}: ${text}` : kind, ...options].join(', ');
}

/** By content, since a draft that was kept across a reload has no other link to the stored test. */
export function rewordedGoals(stored: TestDraft, edited: TestDraft): RewordedGoal[] {
  const olds = goalsIn(stored).map((goal) => ({ words: wordsOf(goal), path: goal.via.map(lineOf) }));
  return goalsIn(edited).flatMap((goal) => {
    const [now, path] = [wordsOf(goal), goal.via.map(lineOf)];
    const samePath = olds.filter((old) => old.path.join('\n') === path.join('\n'));
    const related = samePath.length > 0 ? samePath : olds.filter((old) => old.path.some((line) => path.includes(line)));
    const [first] = related;
    return first && !related.some(({ words }) => words === now) ? { id: goal.id, before: first.words, now, path } : [];
  });
}

export function withoutPaths(draft: TestDraft, ids: number[]): TestDraft {
  const strip = (steps: StepDraft[]): StepDraft[] =>
    steps.map((step) => (ids.includes(step.id) ? { ...step, via: [] } : step));
  return { ...draft, setup: strip(draft.setup), steps: strip(draft.steps), teardown: strip(draft.teardown) };
}
