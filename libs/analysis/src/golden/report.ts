import { type Mark, markScreenshot } from '../comparison/mark-screenshot.ts';
import { type Exhibit, type Figure, renderPage } from '../comparison/page.ts';
import { percent, seconds } from '../comparison/shares.ts';
import { type Comparison, comparisonInWords } from './compare.ts';
import type { CaseSource } from './dataset.ts';
import type { Scored, TaskScore } from './scores.ts';

const mostExhibits = 200;
const sides = [
  { by: 'baseline', name: 'Production' },
  { by: 'candidate', name: 'Candidate' },
] as const;

function figuresOf(scored: Scored[]): Figure[] {
  const accuracy = (name: string, level: keyof Scored['accuracy'], count: keyof Scored['counts']): Figure => ({
    name,
    cells: scored.map(({ accuracy: { [level]: share }, intervals: { [level]: interval }, counts }) => ({
      text: `${percent(share)} of ${counts[count]} (${interval.map(percent).join(' to ')})`,
      share,
      interval,
    })),
  });
  const plain = (name: string, text: (one: Scored) => string | number): Figure => ({
    name,
    cells: scored.map((one) => ({ text: String(text(one)) })),
  });
  return [
    plain('Models', ({ subject }) => subject),
    accuracy('Actions right', 'action', 'actions'),
    accuracy('Tasks right', 'task', 'tasks'),
    accuracy('Replays right', 'replay', 'cases'),
    plain('Wrong passes', ({ wrongPasses, counts }) => `${wrongPasses}, on ${counts.negatives} that should fail`),
    plain('False alarms', ({ falseAlarms }) => falseAlarms),
    plain('Same path in repeats', ({ consistency, repeats }) => (repeats > 1 ? percent(consistency) : 'run once')),
    plain('Model calls', ({ modelCalls, tokens }) => `${modelCalls}, with ${tokens.toLocaleString('en')} tokens`),
    plain('Time', ({ durationMs }) => seconds(durationMs)),
  ];
}

/** `tasks` is one task as each side did it. The screen is the one on which a side went wrong. */
async function exhibitOf({ artifacts }: CaseSource, tasks: TaskScore[]): Promise<Exhibit> {
  const { case: id, task, text, difference } = tasks.find(({ right }) => !right) as TaskScore;
  const answers = tasks.map((one, at) => ({
    ...(sides[at] ?? sides[0]),
    text: one.difference?.actual ?? 'as expected',
    point: one.difference?.point,
  }));
  const marks: Mark[] = [{ by: 'expected', box: difference?.box }, ...answers];
  return {
    title: text,
    place: `${id}, task ${task}`,
    answers: [{ by: 'expected', name: 'Expected', text: difference?.expected ?? '' }, ...answers],
    jpeg: difference?.screenshot
      ? await markScreenshot(await artifacts.get(difference.screenshot), difference.size, marks)
      : undefined,
  };
}

/** With a candidate, the page shows each disagreement, and otherwise each task that went wrong. */
export async function renderScores(
  dataset: CaseSource,
  baseline: Scored,
  other?: { candidate: Scored; comparison: Comparison },
): Promise<string> {
  const shown = other
    ? other.comparison.disagreements.map((pair) => [pair.baseline, pair.candidate])
    : baseline.tasks.filter(({ right }) => !right).map((task) => [task]);
  const exhibits: Exhibit[] = [];
  for (const tasks of shown.slice(0, mostExhibits)) exhibits.push(await exhibitOf(dataset, tasks));
  const title = other ? `The candidate is ${other.comparison.result}` : 'Evaluation';
  const scored = other ? [baseline, other.candidate] : [baseline];
  const cut = shown.length > mostExhibits ? `, of which the first ${mostExhibits} follow` : '';
  return renderPage(title, [
    {
      title,
      summary: [...(other ? [comparisonInWords(other.comparison)] : []), 'The ranges are 95% Wilson intervals.'],
      columns: sides.slice(0, scored.length),
      figures: figuresOf(scored),
      exhibitsTitle: `${other ? 'Disagreements' : 'Tasks that went wrong'}: ${shown.length}${cut}`,
      exhibits,
    },
  ]);
}
