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
import type { Review } from '../activities.ts';
import { fail, giveUp } from '../outcome.ts';
import { TestRun } from '../test-run.ts';
import { attempt } from './attempt.ts';

/** A suspect with the attempt that a report on it shows. */
interface Showing {
  suspect: Suspect;
  run: TestRun;
  review: Review;
  reproduction: Reproduction;
}

const isSameStep = (a: StepResult | undefined, b: StepResult | undefined): boolean =>
  JSON.stringify([a?.location, a?.skills]) === JSON.stringify([b?.location, b?.skills]);

/** As long as the first, and made of the same kind of characters. Each `turn` gives another. */
export function anotherUnique(unique: string, turn = 0): string {
  const [rest, mark] = [[...unique.slice(1)].reverse().join(''), turn > 0 ? turn.toString(36).padStart(2, '0') : ''];
  return `${unique.startsWith('r') ? 's' : turn > 0 ? 't' : 'r'}${mark}${rest.slice(mark.length)}`;
}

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
  const attemptId = `${run.input.attemptId}/replay`;
  // Under a run id of its own, it adopts no state from other tests.
  const input = { ...run.input, attemptId, runId: attemptId, unique: anotherUnique(run.input.unique) };
  const again = new TestRun(input, { ...run.host, report: () => undefined });
  // It takes the paths that the first attempt took, which are in no memory yet.
  for (const [skill, notebook] of run.notebooks) again.notebooks.set(skill, notebook);
  const review = await attempt(again, [], suspect).catch((error) => {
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
  const cameThrough = again.results.some(
    (one) => isSameStep(one, step) && [Verdict.PASSED, Verdict.FAILED].includes(one.verdict),
  );
  return review && cameThrough ? { ...first, reproduction: Reproduction.INTERMITTENT } : first;
}

export function filingWarnings({ id, filings }: Bug): string[] {
  return filings.flatMap(({ tracker, problem }) =>
    problem ? `bug ${id} is not yet up to date in ${tracker}: ${problem}` : [],
  );
}

/** Adds what it finds to `result`, and fails the step at which a bug showed. */
export async function pursue(run: TestRun, review: Review, result: TestResult): Promise<void> {
  result.logsKey = review.logsKey ?? '';
  const suspect = review.suspects[0] ?? (await askModel(run, result.warnings));
  const step = suspect && run.results[suspect.stepIndex];
  if (!suspect || !step) return;
  const { title, expected, observed } = suspect;
  // Whatever follows, the step can no longer count as passed.
  const hadPassed = step.verdict === Verdict.PASSED;
  const steps = run.results.map((one) => ({ ...one }));
  if (hadPassed) giveUp(step, `${title}: ${observed}`, { expected, observed });

  const { test, runId, attemptId } = run.input;
  const first = { suspect, run, review, reproduction: Reproduction.NOT_REPLAYED };
  const showing = test.noRerun ? first : await replay(first, step);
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
  if (confirmed && step.verdict !== Verdict.FAILED) fail(step, title, { expected, observed });
  result.warnings.push(...filingWarnings(bug));
}
