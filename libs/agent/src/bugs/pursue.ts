// The error pipeline: from a suspect, through a replay from a fresh state, to a report.
import {
  ActionKind,
  type Bug,
  BugKind,
  ModelFaultKind,
  Phase,
  Reproduction,
  type StepResult,
  type Suspect,
  type TestResult,
  Verdict,
} from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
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

/** What the reasoner finds on the failed step's screen: the cause first, if it finds that. */
async function askModel(run: TestRun, { logs }: Review, warnings: string[]): Promise<Suspect[]> {
  const steps = run.results.filter(({ phase }) => phase !== Phase.TEARDOWN);
  const step = steps.find(({ verdict }) => verdict === Verdict.FAILED);
  if (!step?.screen) return [];
  const { suspect, dismissal, calls, fault } = await run.activities.investigate(steps, run.input.unique, logs);
  step.modelCalls.push(...calls);
  if (fault && fault.kind !== ModelFaultKind.NOT_CONFIGURED)
    warnings.push(`the screen was not searched for bugs: ${fault.message}`);
  if (dismissal) warnings.push(`not reported as a bug: ${dismissal}`);
  return suspect ? [suspect, ...suspect.beside] : [];
}

/** One for each cause. A hard signal explains the failure, though a page that still works may show other defects too. */
async function suspectsIn(run: TestRun, review: Review, warnings: string[]): Promise<Suspect[]> {
  const [hard] = review.suspects;
  if (!hard) return askModel(run, review, warnings);
  const seen = hard.kind === BugKind.WRONG_RESULT ? await askModel(run, review, []) : [];
  return [hard, ...seen.filter(({ incidental }) => incidental)];
}

function showingOf(first: Showing, again: TestRun, review: Review | undefined): Showing {
  const { run, suspect } = first;
  const step = run.results[suspect.stepIndex];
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
      (isSameStep(stop, step) && (stop.verdict !== Verdict.FAILED || stop.missReason !== step?.missReason)));
  if (review && cameThrough && !wasHindered) return { ...first, reproduction: Reproduction.INTERMITTENT };
  const hindrance = stop
    ? `the replay stopped at "${stop.text}": ${stop.reason}. If the first attempt changed the data that the test needs, reset that in \`setup\``
    : 'the replay could not be run';
  return { ...first, hindrance };
}

/** One replay serves them all. */
async function replay(run: TestRun, firsts: Showing[], sought: Suspect): Promise<Showing[]> {
  if (run.input.test.noRerun) return firsts.map((first) => ({ ...first, hindrance: 'the test has `rerun: false`' }));
  const again = replayOf(run, 'replay');
  const review = await attempt(again, sought).catch((error) => {
    if (run.host.isCancellation(error)) throw error;
    return undefined;
  });
  run.results[sought.stepIndex]?.modelCalls.push(...again.results.flatMap(({ modelCalls }) => modelCalls));
  return firsts.map((first) => showingOf(first, again, review));
}

/** They do not fail a test that passes all the same, and a field gives no other sign of them. */
function thrownByEntries({ results }: TestRun): string[] {
  return results
    .flatMap(({ actions }) => actions)
    .filter(({ action }) => action?.kind === ActionKind.TYPE || action?.kind === ActionKind.SELECT)
    .flatMap(({ description, contract, newErrors, effect }) => {
      const thrown = (contract ? newErrors : effect?.errors)?.find((error) => error.startsWith('uncaught '));
      return thrown ? `${description} caused an ${display(thrown)}` : [];
    });
}

export function filingWarnings({ id, filings }: Bug): string[] {
  return filings.flatMap(({ tracker, problem }) =>
    problem ? `bug ${id} is not yet up to date in ${tracker}: ${problem}` : [],
  );
}

/** Adds what it finds to `result`, and to the run's evidence. */
export async function pursue(run: TestRun, review: Review, result: TestResult): Promise<void> {
  result.logsKey = review.logsKey ?? '';
  const [suspect, ...beside] = await suspectsIn(run, review, result.warnings);
  if (suspect?.kind !== BugKind.UNCAUGHT_EXCEPTION) result.warnings.push(...thrownByEntries(run));
  const step = suspect && run.results[suspect.stepIndex];
  if (!suspect || !step) return;
  const { title, expected, observed } = suspect;
  const steps = run.results.map((one) => ({ ...one }));
  // Whatever follows, the step can no longer count as passed.
  const suspected = { step: suspect.stepIndex, title, expected, observed, screen: step.screen, isConfirmed: false };
  if (!suspect.incidental) run.evidence.bug = suspected;

  const { test, runId, attemptId } = run.input;
  const firsts = [suspect, ...beside].map((one) => ({
    suspect: one,
    run,
    review,
    reproduction: Reproduction.NOT_REPLAYED,
  }));
  for (const [at, showing] of (await replay(run, firsts, { ...suspect, beside })).entries()) {
    if (showing.suspect.mayBeOutage && showing.reproduction !== Reproduction.REPRODUCED) continue;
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
    if (!bug) continue;
    (confirmed ? result.bugs : result.suspicions).push(bug);
    if (at === 0) suspected.isConfirmed = confirmed;
    if (!confirmed && showing.hindrance)
      result.warnings.push(`"${showing.suspect.title}" is not confirmed as a bug, because ${showing.hindrance}`);
    result.warnings.push(...filingWarnings(bug));
  }
}
