// The error pipeline: from a suspect, through a replay from a fresh state, to a report.
import {
  type Bug,
  ModelFaultKind,
  Phase,
  Reproduction,
  type StepResult,
  type Suspect,
  type TestResult,
  Verdict,
} from '@qa-agent/proto';
import type { Review } from '../activity-types.ts';
import type { TestRun } from '../test-run.ts';
import { attempt, replayOf } from './attempt.ts';

/** A suspect with the attempt that a report on it shows. */
interface Showing {
  suspect: Suspect;
  run: TestRun;
  review: Review;
  reproduction: Reproduction;
  /** Why the replay could not tell, if it could not. */
  hindrance?: string;
}

const isSameStep = (a: StepResult | undefined, b: StepResult | undefined): boolean =>
  JSON.stringify([a?.location, a?.skills]) === JSON.stringify([b?.location, b?.skills]);

async function askModel(run: TestRun, warnings: string[]): Promise<Suspect | undefined> {
  const steps = run.results.filter(({ phase }) => phase !== Phase.TEARDOWN);
  const step = steps.find(({ verdict }) => verdict === Verdict.FAILED);
  if (!step?.screen) return undefined;
  const { suspect, dismissal, calls, fault } = await run.activities.investigate(steps, run.input.unique);
  step.modelCalls.push(...calls);
  if (fault && fault.kind !== ModelFaultKind.NOT_CONFIGURED)
    warnings.push(`the screen was not searched for bugs: ${fault.message}`);
  if (dismissal) warnings.push(`not reported as a bug: ${dismissal}`);
  return suspect;
}

async function replay(first: Showing, step: StepResult): Promise<Showing> {
  const { run, suspect } = first;
  const again = replayOf(run, 'replay');
  const review = await attempt(again, suspect).catch((error) => {
    if (run.host.isCancellation(error)) throw error;
    return undefined;
  });
  step.modelCalls.push(...again.results.flatMap(({ modelCalls }) => modelCalls));

  const isSameBug = ({ kind, signature, byModel, stepIndex }: Suspect): boolean =>
    kind === suspect.kind &&
    signature === suspect.signature &&
    (!byModel || isSameStep(again.results[stepIndex], step));
  const shown = review?.suspects.find(isSameBug);
  if (review && shown) return { suspect: shown, run: again, review, reproduction: Reproduction.REPRODUCED };
  const cameThrough = again.results.some((one) => isSameStep(one, step) && one.verdict);
  const stop = again.results.findLast(({ reason, phase }) => reason && phase !== Phase.TEARDOWN);
  const wasHindered =
    stop &&
    (!cameThrough ||
      (isSameStep(stop, step) && (stop.verdict !== Verdict.FAILED || stop.missReason !== step.missReason)));
  if (review && cameThrough && !wasHindered) return { ...first, reproduction: Reproduction.INTERMITTENT };
  const hindrance = stop
    ? `the replay stopped at "${stop.text}": ${stop.reason}. If the first attempt changed the data that the test needs, reset that in \`setup\``
    : 'the replay could not be run';
  return { ...first, hindrance };
}

export function filingWarnings({ id, filings }: Bug): string[] {
  return filings.flatMap(({ tracker, problem }) =>
    problem ? `bug ${id} is not yet up to date in ${tracker}: ${problem}` : [],
  );
}

/** Adds what it finds to `result`, and to the run's evidence. */
export async function pursue(run: TestRun, review: Review, result: TestResult): Promise<void> {
  result.logsKey = review.logsKey ?? '';
  const suspect = review.suspects[0] ?? (await askModel(run, result.warnings));
  const step = suspect && run.results[suspect.stepIndex];
  if (!suspect || !step) return;
  const { title, expected, observed } = suspect;
  const steps = run.results.map((one) => ({ ...one }));
  // Whatever follows, the step can no longer count as passed.
  const suspected = { step: suspect.stepIndex, title, expected, observed, screen: step.screen, isConfirmed: false };
  run.evidence.bug = suspected;

  const { test, runId, attemptId } = run.input;
  const first = { suspect, run, review, reproduction: Reproduction.NOT_REPLAYED };
  const showing = test.noRerun ? { ...first, hindrance: 'the test has `rerun: false`' } : await replay(first, step);
  if (suspect.mayBeOutage && showing.reproduction !== Reproduction.REPRODUCED) return;

  const { bug, confirmed } = await run.activities.reportBug({
    suspect: showing.suspect,
    reproduction: showing.reproduction,
    test,
    steps: showing.run === run ? steps : showing.run.results,
    unique: showing.run.input.unique,
    logs: showing.review.logs,
    videoKey: showing.review.videoKey,
    runId,
    attemptId,
  });
  if (!bug) return;
  (confirmed ? result.bugs : result.suspicions).push(bug);
  suspected.isConfirmed = confirmed;
  if (!confirmed && showing.hindrance)
    result.warnings.push(`"${title}" is not confirmed as a bug, because ${showing.hindrance}`);
  result.warnings.push(...filingWarnings(bug));
}
