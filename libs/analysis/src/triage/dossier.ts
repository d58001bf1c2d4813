// Everything that is known of one failure. Gathering it asks no model.
import { type ScreenRef, type StepResult, type TestResult, Verdict } from '@qa-agent/proto';
import { type Attempt, hasPassed, logsOf, problemOf, steady, stepsUpToProblem, treeOf } from './attempt.ts';
import { type ScreenChange, screenChange } from './screen-change.ts';
import { type Signals, signalsIn } from './signals.ts';

export interface Dossier {
  failure: Attempt;
  step?: StepResult;
  signals: Signals;
  lastPass?: Attempt;
  /** The screen that the failing step had then. */
  screenThen?: ScreenRef;
  change?: ScreenChange;
  /** The steps up to the failing one that the last passing run did not have. */
  editedSteps: string[];
  /** Since the last pass, oldest first, ending with this one. */
  streak: Attempt[];
  /** Earlier runs on this build, in which it both passed and failed alike. */
  hasFlipped: boolean;
  alike: Attempt[];
  /** How many other tests of the run passed. */
  passedBeside: number;
  reruns: { attempt: Attempt; signals: Signals; failsAlike: boolean }[];
}

export const isSameTest = (a: TestResult, b: TestResult): boolean =>
  a.name === b.name && a.target === b.target && a.variant === b.variant && a.row?.id === b.row?.id;

/** Two failures with a mark in common are taken to have one cause. */
function marksOf({ test }: Attempt): string[] {
  const step = problemOf(test);
  const own = step?.observed ? `${step.expected} ${step.observed}` : (step?.reason ?? test.reason);
  return test.verdict === Verdict.PASSED
    ? []
    : [steady(own), ...[...test.bugs, ...test.suspicions].map(({ id }) => id)];
}

const failAlike = (a: Attempt, b: Attempt): boolean => marksOf(a).some((mark) => marksOf(b).includes(mark));

async function compareWith(lastPass: Attempt, failure: Attempt, step: StepResult): Promise<Partial<Dossier>> {
  const namesakes = (steps: StepResult[]): StepResult[] =>
    steps.filter(({ text }) => steady(text) === steady(step.text));
  const steps = stepsUpToProblem(failure.test);
  const editedSteps = steps
    .map(({ text }) => text)
    .filter((text) => !lastPass.test.steps.some((one) => steady(one.text) === steady(text)));
  const then = namesakes(lastPass.test.steps)[namesakes(steps).length - 1] ?? lastPass.test.steps[steps.length - 1];
  const next = then && lastPass.test.steps[lastPass.test.steps.indexOf(then) + 1];
  const screenThen =
    then?.actions[step.actions.length]?.before ??
    then?.check?.screen ??
    next?.actions[0]?.before ??
    then?.actions.at(-1)?.after;
  const [before, now] = await Promise.all([treeOf(lastPass, screenThen), treeOf(failure, step.screen)]);
  // A skill whose state was shared has one line in place of its steps, which is no edit.
  const isShared = [lastPass, failure].some(({ test }) => test.steps.some(({ text }) => text.startsWith('use: ')));
  return {
    screenThen,
    editedSteps: isShared
      ? editedSteps.filter((text) =>
          steps.some((one) => one.text === text && one.skills.length === 0 && !text.startsWith('use: ')),
        )
      : editedSteps,
    change: before && now && then ? screenChange(before, now, then, step) : undefined,
  };
}

/** `earlier` are the same test's earlier attempts, oldest first, and `beside` the run's other tests. */
export async function gather(
  failure: Attempt,
  known: { earlier: Attempt[]; beside: Attempt[]; reruns: Attempt[] },
): Promise<Dossier> {
  const { earlier, beside } = known;
  const step = problemOf(failure.test);
  const lastPass = earlier.findLast(hasPassed);
  const onThisBuild = earlier.filter(({ build }) => build === failure.build);
  const firstAlike = onThisBuild.findIndex((one) => failAlike(one, failure));
  const reruns = known.reruns.map(async (attempt) => ({
    attempt,
    signals: signalsIn(attempt.test, await logsOf(attempt)),
    failsAlike: failAlike(attempt, failure),
  }));
  return {
    failure,
    step,
    signals: signalsIn(failure.test, await logsOf(failure)),
    lastPass,
    editedSteps: [],
    streak: [...earlier.slice(earlier.findLastIndex(hasPassed) + 1), failure],
    // Where builds have no names, a pass after a failure may have been a fix.
    hasFlipped: failure.build !== '' && firstAlike >= 0 && onThisBuild.some(hasPassed),
    alike: beside.filter((other) => failAlike(other, failure)),
    passedBeside: beside.filter(hasPassed).length,
    reruns: await Promise.all(reruns),
    ...(lastPass && step && (await compareWith(lastPass, failure, step))),
  };
}
