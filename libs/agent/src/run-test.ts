import { type TestResult, Verdict } from '@qa-agent/proto';
import type { Review } from './activity-types.ts';
import { attempt } from './bugs/attempt.ts';
import { proofreadScreens } from './bugs/proofread.ts';
import { pursue } from './bugs/pursue.ts';
import { compareScreens } from './bugs/sight.ts';
import { askReasoner, noteFault, openQuestions } from './closing.ts';
import { keepContracts } from './contracts/keep.ts';
import { explore } from './explore/explore.ts';
import { attachLogs } from './failure-logs.ts';
import { rehearse } from './rehearse.ts';
import { withRetries } from './retries.ts';
import { messageOf } from './steps/run-steps.ts';
import { type Host, type TestInput, TestRun } from './test-run.ts';
import { newResult, writeRuling } from './verdict/results.ts';

/** A replay costs no model call, so it is tried first. */
async function examineRefusals(run: TestRun): Promise<void> {
  for (const [turn, question] of openQuestions(run).entries()) {
    if (!question.refusal) continue;
    await rehearse(run, question, turn);
    if (!run.evidence.answers[question.id]) await askReasoner(run, question);
  }
}

export async function saveMemory(run: TestRun, result: TestResult): Promise<void> {
  keepContracts(run);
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

async function keepDrafts({ host, notebooks }: TestRun, { verdict }: TestResult): Promise<void> {
  const unsaved = verdict === Verdict.PASSED ? [] : [...notebooks];
  // Without its drafts the next run only costs more.
  await host.drafts?.keep(new Map(unsaved.map(([skill, { drafts }]) => [skill, drafts]))).catch(() => undefined);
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

async function tryOnce(input: TestInput, host: Host, barRetry: () => void): Promise<TestResult> {
  const run = new TestRun(input, host);
  const result = newResult(input.test, host.now());
  let review: Review | undefined;
  try {
    review = await attempt(run);
    if (review) {
      await pursue(run, review, result).catch((error) => {
        barRetry();
        if (!host.isCancellation(error)) result.warnings.push(`a suspected bug was not reported: ${messageOf(error)}`);
      });
      await examineRefusals(run);
    }
  } catch (error) {
    noteFault(run, '', error);
  }
  writeRuling(result, run.rule());
  if (review && result.verdict === Verdict.PASSED) await notePass(run, review, result);
  result.steps = run.results;
  if (review?.logs && result.verdict !== Verdict.PASSED) attachLogs(result.steps, review.logs);
  if (result.verdict === Verdict.PASSED && !input.frozen) await saveMemory(run, result);
  if (result.verdict === Verdict.PASSED) await compareScreens(run, result);
  await proofreadScreens(run, result);
  if (!input.frozen) await keepDrafts(run, result);
  result.durationMs = host.now() - result.startedAtMs;
  return result;
}

/** Deterministic: all that it knows of the world comes through `host`. It never throws. */
export async function runTest(input: TestInput, host: Host): Promise<TestResult> {
  if (input.test.exploration) return explore(input, host, input.test.exploration);
  return withRetries(input, host, tryOnce);
}
