import { Phase, type TestResult, Verdict } from '@qa-agent/proto';
import type { Review } from './activities.ts';
import { attempt } from './bugs/attempt.ts';
import { pursue } from './bugs/pursue.ts';
import { explore } from './explore/explore.ts';
import { newResult } from './new-result.ts';
import { messageOf } from './run-steps.ts';
import { type Host, type TestInput, TestRun } from './test-run.ts';

function verdictOf({ results }: TestRun): Pick<TestResult, 'verdict' | 'reason'> {
  const problem = results.find(({ verdict }) => verdict === Verdict.FAILED || verdict === Verdict.INCONCLUSIVE);
  if (!problem) return { verdict: Verdict.PASSED, reason: '' };
  const reason = `${problem.reason} (at "${problem.text}")`;
  return problem.phase === Phase.TEARDOWN
    ? { verdict: Verdict.INCONCLUSIVE, reason: `in teardown, ${reason}` }
    : { verdict: problem.verdict, reason };
}

async function saveMemory(run: TestRun, result: TestResult): Promise<void> {
  for (const [skill, notebook] of run.notebooks) {
    try {
      const outcome = await run.host.uninterrupted(() => notebook.save());
      result.memorySaved ||= outcome === 'saved';
      // Tests that share a skill often learn it side by side, and one copy is enough.
      if (outcome === 'overtaken' && !skill)
        result.warnings.push('another run saved memory for this test first, and that was kept');
    } catch (error) {
      result.warnings.push(`memory was not saved: ${messageOf(error)}`);
    }
  }
}

async function notePass({ host }: TestRun, { trackingChanges, note }: Review, result: TestResult): Promise<void> {
  result.trackingChanges = trackingChanges;
  for (const { event, before, now } of trackingChanges)
    result.warnings.push(`tracking change: ${event} was ${before} in earlier passing runs, and is now ${now}`);
  try {
    if (note) await host.uninterrupted(() => host.activities.notePass(note));
  } catch (error) {
    result.warnings.push(`the history of passing runs was not saved: ${messageOf(error)}`);
  }
}

/** Deterministic: all that it knows of the world comes through `host`. It never throws. */
export async function runTest(input: TestInput, host: Host): Promise<TestResult> {
  if (input.test.exploration) return explore(input, host, input.test.exploration);
  const run = new TestRun(input, host);
  const result = newResult(input.test, host.now());
  try {
    const review = await attempt(run, result.warnings);
    if (review) {
      await pursue(run, review, result).catch((error) => {
        if (!host.isCancellation(error)) result.warnings.push(`a suspected bug was not reported: ${messageOf(error)}`);
      });
    }
    Object.assign(result, verdictOf(run));
    if (review && result.verdict === Verdict.PASSED) await notePass(run, review, result);
  } catch (error) {
    result.verdict = Verdict.INCONCLUSIVE;
    result.reason = host.isCancellation(error) ? 'the run was interrupted' : messageOf(error);
  }
  result.steps = run.results;
  if (result.verdict === Verdict.PASSED && !input.frozen) await saveMemory(run, result);
  result.durationMs = host.now() - result.startedAtMs;
  return result;
}
